import { Handle, type NodeProps, Position, useConnection, useUpdateNodeInternals } from '@xyflow/react';
import { memo, useEffect, useRef } from 'react';
import { takes } from '../graph/edits.ts';
import type { Formula } from '../graph/graph.ts';
import { titleOf } from '../graph/kinds.ts';
import { hasPicture } from '../graph/layout.ts';
import type { Output } from '../graph/outputs.ts';
import { acceptedBy, describeTypes, takesMany } from '../graph/slots.ts';
import { type Port, portsOf } from '../graph/wires.ts';
import { useEditor } from '../state/editor.ts';
import { ICONS, lookOf } from '../ui/looks.ts';
import { Badge } from './badge.tsx';
import { hueOf } from './flow.ts';
import { ON_CARD } from './miniature.ts';
import { Readout } from './readout.tsx';
import { Thumbnail } from './thumbnail.tsx';

function PortRow({ port: { id, slot, sources } }: { port: Port }) {
  const accepted = acceptedBy(slot);
  const { outputs } = useEditor.getState();
  const refuses = useConnection(({ fromHandle }) => {
    const carried = fromHandle?.type === 'source' && outputs.get(fromHandle.nodeId);
    return carried ? !takes(slot, carried) : false;
  });
  return (
    <li data-refuses={refuses || undefined}>
      <Handle
        id={id}
        type="target"
        position={Position.Left}
        title={`Takes ${describeTypes(accepted)}`}
        data-hue={hueOf(outputs.get(sources[0])?.type ?? accepted[0])}
        data-many={takesMany(slot) || undefined}
        data-empty={sources.length === 0 || undefined}
      />
      <span>{slot.label}</span>
      {sources.length > 1 && <small>{sources.length}</small>}
    </li>
  );
}

/** A formula's text, or in its place what is wrong with that. */
function Line({ formula: { text, mistake } }: { formula: Formula }) {
  return (
    <div className="line" data-mistake={mistake !== undefined || undefined} title={mistake ?? text}>
      <span>{mistake ?? text ?? 'Too long to show'}</span>
    </div>
  );
}

function Contents({ id, output }: { id: string; output: Output }) {
  const { node, kind, type } = output;
  const look = node.source?.type ?? lookOf(kind);
  const Icon = ICONS[look];
  const ports = portsOf(node, kind);
  const isPictured = useEditor(({ graph }) => graph.nodes.has(id) && hasPicture(graph, id));

  // React Flow measures a card when it appears and when it changes size, which new ports need not do.
  const measure = useUpdateNodeInternals();
  const portIds = ports.map((port) => port.id).join();
  const measured = useRef(portIds);
  useEffect(() => {
    if (measured.current !== portIds) measure(id);
    measured.current = portIds;
  }, [measure, id, portIds]);

  return (
    <div className="card" data-look={look} title={node.note}>
      <header>
        <Icon size={14} aria-hidden />
        <span>{titleOf(node, kind)}</span>
        {type && (
          <Handle
            type="source"
            position={Position.Right}
            title={`Gives ${describeTypes([type])}`}
            data-hue={hueOf(type)}
          />
        )}
      </header>
      {node.formula && <Line formula={node.formula} />}
      {!isPictured ? (
        <Readout id={id} output={output} />
      ) : (
        <div className="preview">
          <Thumbnail output={output} {...ON_CARD} />
          <Badge output={output} />
        </div>
      )}
      {ports.length > 0 && (
        <ul>
          {ports.map((port) => (
            <PortRow key={port.id} port={port} />
          ))}
        </ul>
      )}
    </div>
  );
}

/** One node of the graph. It is rendered again only when its own output changes. */
export const Card = memo(
  function Card({ id }: NodeProps) {
    const output = useEditor(({ outputs }) => outputs.get(id));
    return output && <Contents id={id} output={output} />;
  },
  (before, now) => before.id === now.id,
);
