import type { NodeProps } from '@xyflow/react';
import { Pencil, X } from 'lucide-react';
import { framesOf, unframe, withFrame } from '../graph/frames.ts';
import { edit, select, useEditor } from '../state/editor.ts';
import { useWorkspace } from '../state/workspace.ts';
import { Button } from '../ui/button.tsx';
import { Entry } from '../ui/entry.tsx';

const membersOf = (key: string) => new Map(framesOf(useEditor.getState().graph)).get(key)?.members ?? [];

export const selectFrame = (key: string) => select(membersOf(key));

export const retitle = (key: string | undefined) => useWorkspace.setState({ retitled: key });

/** A frame. Only its title bar takes the pointer, so the graph pans within it as elsewhere. */
export function FrameBox({ id }: NodeProps) {
  const title = useEditor(({ graph }) => graph.frames.get(id)?.title ?? '');
  const isRetitled = useWorkspace(({ retitled }) => retitled === id);
  return (
    <div className="node-frame">
      <header>
        {isRetitled ? (
          <Entry
            autoFocus
            className="nodrag"
            aria-label="Frame title"
            value={title}
            onCommit={(text) => edit((graph) => withFrame(graph, id, { title: text }))}
            onDone={() => retitle(undefined)}
          />
        ) : (
          <span>{title}</span>
        )}
        <Button bare icon={Pencil} label={`Rename ${title}`} className="nodrag" onClick={() => retitle(id)} />
        <Button
          bare
          icon={X}
          label={`Remove the frame ${title}`}
          className="nodrag"
          onClick={() => edit((graph) => unframe(graph, membersOf(id)))}
        />
      </header>
    </div>
  );
}
