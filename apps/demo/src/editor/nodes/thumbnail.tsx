import { useEffect, useRef } from 'react';
import type { Output } from '../graph/outputs.ts';
import { forget, paintSoon } from './thumbnails.ts';

/** A small picture of a node, drawn once it is in view. */
export function Thumbnail({ output, width, height }: { output: Output; width: number; height: number }) {
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const canvas = ref.current;
    return () => void (canvas && forget(canvas));
  }, []);
  useEffect(() => void (ref.current && paintSoon(ref.current, output)), [output]);
  const ratio = Math.min(2, Math.ceil(devicePixelRatio));
  return (
    <canvas
      ref={ref}
      className="thumbnail"
      data-group={output.kind.id === 'output:field' ? 'component' : output.kind.group}
      width={width * ratio}
      height={height * ratio}
    />
  );
}
