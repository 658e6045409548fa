import { type Bounds, isEmpty } from '../bounds/box.ts';
import { type Area, Areas, areaOfBox, mapArea } from '../outlines/areas.ts';
import { chordLength, signedArea } from '../outlines/measures.ts';
import { IDENTITY } from '../transforms/matrix.ts';
import type { Body } from '../tree/node.ts';
import { isAtom, type Part, type Solids } from './solids.ts';

/** The most shapes, with all their copies, that are joined into one outline. */
const MAX_ATOMS = 250_000;

/** Edges always snap together within this share of the largest shape. No shape may be thinner than so many snaps. */
const ROUNDING = 1e-8;
const LEAST_SNAPS = 1000;

class Untraceable extends Error {}

/** The region of a solid within a frame, with gaps under `snap` closed. Undefined if it can't be lines and arcs. */
export function areaOfSolid(solids: Solids, root: Body, frame: Bounds, snap: number): Area | undefined {
  const areas = new Areas(snap);
  const whole = areaOfBox(frame);
  let [atoms, thinnest, longest] = [0, Infinity, 0];

  function areaOfAtom(part: Part): Area {
    const area = solids.areaOfAtom(part, frame);
    if (!area || ++atoms > MAX_ATOMS) throw new Untraceable();
    for (const loop of area) {
      const length = chordLength(loop);
      thinnest = Math.min(thinnest, (2 * Math.abs(signedArea(loop))) / length);
      longest = Math.max(longest, length / 4);
    }
    return area;
  }

  function areaOf(part: Part): Area {
    if (part.kept && isEmpty(part.kept)) return [];
    const area = isAtom(part.node) ? areaOfAtom(part) : combine(part);
    return part.kept ? areas.intersect(area, mapArea(part.matrix, areaOfBox(part.kept)) as Area) : area;
  }

  function combine(part: Part): Area {
    const { definition } = part.node;
    const operands = solids.operandsOf(part, frame).flatMap(({ count, at }) => {
      if (count > MAX_ATOMS) throw new Untraceable();
      return Array.from({ length: count }, (_, index) => at(index));
    });
    if (definition.type === 'modifier') return areas.subtract(whole, areaOf(operands[0]));
    switch (definition.type === 'blend' && definition.family) {
      case 'intersect':
        return operands.reduce((area, operand) => areas.intersect(area, areaOf(operand)), whole);
      case 'subtract':
        return areas.subtract(areaOf(operands[0]), areas.uniteAll(operands.slice(1), areaOf));
      case 'exclude':
        return areas.exclude(operands.map(areaOf));
      default:
        return areas.uniteAll(operands, areaOf);
    }
  }

  try {
    const area = areas.intersect(areaOf({ node: root, instance: 0, matrix: IDENTITY }), whole);
    const rounding = ROUNDING * Math.max(longest, frame[2] - frame[0], frame[3] - frame[1]);
    if (thinnest > LEAST_SNAPS * Math.max(snap, rounding)) return area;
    return snap > 0 ? areaOfSolid(solids, root, frame, 0) : undefined;
  } catch (error) {
    // A RangeError is a limit on tangled outlines. The field itself is within all limits, and is used as it is.
    if (error instanceof Untraceable || error instanceof RangeError) return undefined;
    throw error;
  }
}
