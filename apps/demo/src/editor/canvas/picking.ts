// Which node a press on the canvas means. A group or a use is taken as one until a double click goes into it.
import { contains, type Vec2 } from '@isofield/field';
import type { PickResult } from '@isofield/scene';
import { lookUp } from '../graph/graph.ts';
import { USE } from '../graph/interface.ts';
import { fieldOf, timeFor } from '../graph/outputs.ts';
import { trailOf } from '../graph/sheets.ts';
import { upstream } from '../graph/wires.ts';
import { mapPoint } from './gizmo.ts';
import type { Moment } from './moment.ts';
import { frameAround } from './placement.ts';

/** The first of some shapes that a point is inside. It may be out of sight, as one that cuts another is. */
export function shapeAround(moment: Moment, ids: readonly string[], point: Vec2): string | undefined {
  return ids.find((id) => {
    const output = lookUp(moment.outputs, id);
    const field = (output.kind.group === 'shape' || output.kind.family === 'use') && fieldOf(output);
    if (!field) return false;
    const [x, y] = mapPoint(frameAround(moment, id).inverse(), point);
    return Number.isFinite(x + y) && contains(field, x, y, timeFor(field, moment.time));
  });
}

/** The nodes of the open sheet that are drawn at a point: its groups and uses from the outermost in, and last a shape. */
export function nodesAt(moment: Moment, hit: PickResult | undefined, point: Vec2): string[] {
  const { graph, outputs } = moment;
  const isHere = (id: string | undefined): id is string => id !== undefined && outputs.has(id);
  // A use that gives a field is picked as one shape, so what is within it has to be looked for.
  const isWithin = trailOf(graph).some(({ use }) => use !== undefined && use === hit?.shape);
  const last = isWithin
    ? shapeAround(moment, [...graph.nodes.keys()].reverse(), point)
    : [hit?.shape, hit?.layer].find(isHere);
  return [...new Set([...(hit?.path ?? []), last].filter(isHere))];
}

/** Of those, the outermost that has nothing selected within it. */
export function outermostClosed({ graph }: Moment, nodes: readonly string[], selection: readonly string[]) {
  const isOpen = (id: string) => {
    const within = upstream(graph, id);
    return !selection.includes(id) && selection.some((other) => within.has(other));
  };
  return nodes.find((id) => !isOpen(id)) ?? nodes.at(-1);
}

/** Another use of the open component than the one that it was entered by, if that was hit. */
export function otherUse({ graph, outputs }: Moment, hit: PickResult | undefined): string | undefined {
  const step = trailOf(graph).at(-1);
  const isOther = (id = '') => id !== step?.use && outputs.outer?.get(id)?.node.kind === USE + step?.name;
  return [...(hit?.path ?? []), hit?.shape].find(isOther);
}
