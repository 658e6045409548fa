import { type MouseEvent, type ReactNode, useEffect, useState } from 'react';
import { build } from '../graph/build.ts';
import { type Graph, SCENE } from '../graph/graph.ts';
import type { Output } from '../graph/outputs.ts';
import { Thumbnail } from '../nodes/thumbnail.tsx';

/** Leaves out the second click of a double click, which would land on whatever the first one put in its place. */
export const singly = (act: () => unknown) => (event: MouseEvent) => event.detail < 2 && act();

export function Tile({
  title,
  caption,
  onClick,
  children,
}: {
  title: string;
  caption?: string;
  onClick(): void;
  children: ReactNode;
}) {
  return (
    <button type="button" className="tile" onClick={singly(onClick)}>
      <span className="picture">{children}</span>
      <strong>{title}</strong>
      {caption && <small>{caption}</small>}
    </button>
  );
}

export function Picture({ graph }: { graph: Graph | undefined }) {
  const [output, setOutput] = useState<Output>();
  useEffect(() => setOutput(graph && build(graph).get(SCENE)), [graph]);
  return output && <Thumbnail output={output} width={192} height={132} />;
}
