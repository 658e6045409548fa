import type { Bounds } from '../bounds/box.ts';
import { IDENTITY } from '../transforms/matrix.ts';
import type { Body } from '../tree/node.ts';
import { isAtom, type Part, type Solids } from './solids.ts';

/** Of more shapes than this, an even sample is looked at. One seam is enough, and a tile map has many. */
const MOST_SAMPLED = 10_000;

export function evenSample(count: number, most: number): number[] {
  const taken = Math.min(count, Math.ceil(most));
  return Array.from({ length: taken }, (_, index) => Math.floor((index * count) / taken));
}

/** Some atoms of a solid. Small operands come first, so that a crowd beside them does not use up the sample. */
export function sampleAtoms(solids: Solids, root: Body, frame: Bounds): { atoms: Part[]; isAll: boolean } {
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
