import { lookUp, withNode } from '../graph/graph.ts';
import { MOST_STRIPES, type Stripes, toGradient } from '../graph/stripes.ts';
import { edit } from '../state/editor.ts';
import { ColorInput } from './color.tsx';
import { NumberRow } from './number.tsx';
import { Row } from './row.tsx';

const COUNT = { min: 1, max: MOST_STRIPES, integer: true };
const SHARE = { min: 0, max: 1, unit: 'ratio' } as const;

/** Stands in for the many colours and stops of a ramp that paints stripes. */
export function StripesEditor({ id, stripes }: { id: string; stripes: Stripes }) {
  const change = (changes: Partial<Stripes>) =>
    edit(
      (graph) => {
        const { values } = lookUp(graph.nodes, id);
        return withNode(graph, id, { values: { ...values, ...toGradient({ ...stripes, ...changes }) } });
      },
      `${id}/${Object.keys(changes)}`,
    );
  return (
    <>
      <NumberRow label="Count" range={COUNT} value={stripes.count} onChange={(count) => change({ count })} />
      <NumberRow
        label="Share"
        range={SHARE}
        value={stripes.share}
        onChange={(share) => change({ share: Number(share.toFixed(3)) })}
      />
      <Row label="Stripe">
        <ColorInput label="Stripe" value={stripes.color} onChange={(color) => change({ color })} />
      </Row>
      <Row label="Gap">
        <ColorInput label="Gap" value={stripes.gap} onChange={(gap) => change({ gap })} />
      </Row>
    </>
  );
}
