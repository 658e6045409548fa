import { withParamsOf } from '@isofield/field/internal/graph';
import { type Body, Node } from '@isofield/field/internal/tree';
import type { ComponentInfo, Layer } from '@isofield/scene';
import { originOf } from '@isofield/scene/internal/components';
import { toScene } from '@isofield/scene/internal/drawings';
import { paintedRoots } from '@isofield/scene/internal/paint';
import { mayBuryEdges } from './moving-outline.ts';

/** The inputs that move the points of a polygon which may come to cross itself. That is slow to allow for at each pixel. */
export function costlyInputs({ gives, body }: ComponentInfo): Set<string | undefined> {
  const names = new Set<string | undefined>();
  const nodes = new Set<Body>(
    body instanceof Node ? [body.body] : gives === 'drawing' ? paintedRoots(toScene(body as Layer)) : [],
  );
  for (const { table, list, paramSet } of nodes) {
    if (paramSet.size === 0) continue;
    for (const operand of list) nodes.add(operand);
    const points = table?.inputs.slice(0, -1) ?? [];
    if (!table?.chain || !mayBuryEdges(table.chain, points.length / 2)) continue;
    for (const param of withParamsOf(points).byName.values()) names.add(originOf(param)?.input);
  }
  return names;
}
