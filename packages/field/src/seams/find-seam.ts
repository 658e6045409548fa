// Two edges that lie on each other do so from an end of one of them. So a seam is looked for near both ends of each
// edge, and in its middle in case something covers those.
import { type Bounds, isEmpty, pad } from '../bounds/box.ts';
import { BoxIndex } from '../bounds/box-index.ts';
import type { Edge } from '../outlines/edge.ts';
import { edgesOf } from '../outlines/quadrants.ts';
import { IDENTITY } from '../transforms/matrix.ts';
import type { Body } from '../tree/node.ts';
import { isAtom, type Part, type Solids } from './solids.ts';

/** Where along an edge to look. A seam must also be there a little further on, or edges merely cross or touch. */
const SHARES = [0.001, 0.4567, 0.997];
const FURTHER = [0.001, 0.002];

/** Of more shapes or edges than this, an even sample is looked at. One seam is enough, and a tile map has many. */
const MOST_SAMPLED = 512;

/** Whether a solid is zero along some stretch that has the same side on both hands, to within `gap`. */
export function hasSeam(solids: Solids, node: Body, frame: Bounds, gap: number): boolean {
  const { atoms, isAll } = sampleAtoms(solids, node, frame);
  if (atoms.length < 2) return false;
  const boxes = atoms.map((atom) => pad(solids.boxOf(atom), gap, gap));
  const near = new BoxIndex(boxes);
  let evaluator: ReturnType<Solids['evaluatorOf']> | undefined;

  /** The values to either side of an edge, if they are on the same side of zero. */
  function flanks(edge: Edge, share: number): number[] | undefined {
    evaluator ??= solids.evaluatorOf(node);
    const [x, y] = edge.pointAt(share);
    // The slope of the edge's own equation.
    const normalX = edge.tangentY + edge.curvature * (x - edge.startX);
    const normalY = edge.curvature * (y - edge.startY) - edge.tangentX;
    if (Math.abs(evaluator.valueAt(x, y, 0)) > gap) return undefined;
    const left = evaluator.valueAt(x + 4 * gap * normalX, y + 4 * gap * normalY, 0);
    const right = evaluator.valueAt(x - 4 * gap * normalX, y - 4 * gap * normalY, 0);
    return left * right > 0 ? [left, right] : undefined;
  }

  function isSeam(edge: Edge, share: number): boolean {
    const first = flanks(edge, share);
    const isSame = (value: number, side: number) => Math.abs(value - (first as number[])[side]) < 4e-3 * gap;
    return !!first && FURTHER.every((more) => flanks(edge, share + more)?.every(isSame));
  }

  /** Most shapes are nowhere near another, and need not even be traced. */
  const meetsOther = (own: number, box: Bounds) => !isAll || near.meeting(box).some((other) => other !== own);

  return atoms.some((atom, index) => {
    if (isEmpty(boxes[index]) || !meetsOther(index, boxes[index])) return false;
    const edges = edgesOf(solids.areaOfAtom(atom, frame) ?? []);
    return evenSample(edges.length, 8 * MOST_SAMPLED).some((at) =>
      SHARES.some((share) => {
        const [x, y] = edges[at].pointAt(share);
        return meetsOther(index, [x, y, x, y]) && isSeam(edges[at], share);
      }),
    );
  });
}

function evenSample(count: number, most: number): number[] {
  const taken = Math.min(count, Math.ceil(most));
  return Array.from({ length: taken }, (_, index) => Math.floor((index * count) / taken));
}

/** Some atoms of a solid. Small operands come first, so that a crowd beside them does not use up the sample. */
function sampleAtoms(solids: Solids, root: Body, frame: Bounds): { atoms: Part[]; isAll: boolean } {
  const atoms: Part[] = [];
  let isAll = true;
  function visit(part: Part, most: number): void {
    if (isAtom(part.node)) return void atoms.push(part);
    const lists = solids.operandsOf(part, frame).filter(({ count }) => count > 0);
    const isPlain = (list: (typeof lists)[number]) => list.count === 1 && isAtom(list.at(0).node);
    const [plain, others] = [lists.filter(isPlain), lists.filter((list) => !isPlain(list))];
    const groups = [...others, { count: plain.length, at: (index: number) => plain[index].at(0) }];
    const end = atoms.length + most;
    const chosen = evenSample(groups.length - 1, most).concat(groups.length - 1);
    isAll &&= chosen.length === groups.length;
    for (const [done, group] of chosen.entries()) {
      const { count, at } = groups[group];
      const room = Math.max((end - atoms.length) / Math.max(chosen.length - done - 1, 1), 2);
      const taken = evenSample(count, room);
      isAll &&= taken.length === count;
      for (const index of taken) visit(at(index), room / taken.length);
    }
  }
  visit({ node: root, instance: 0, matrix: IDENTITY }, MOST_SAMPLED);
  return { atoms, isAll };
}
