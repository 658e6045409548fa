// Where two shapes abut, or a cut is flush, a field is zero although it has the same side on both hands: a seam.
// Strokes, shadows and queries would take that for an edge. Mending gives a field of the same region and colours
// without it, by putting the region's true outline in the place of the operators that made it.
import { blend } from '../blends/blend.ts';
import { unionDefinition } from '../blends/hard.ts';
import { blendMargin } from '../blends/margin.ts';
import { boxOfBoundedParts } from '../bounds/bounded-parts.ts';
import { around, type Bounds, isEmpty, isEndless, NOWHERE, pad } from '../bounds/box.ts';
import { LevelBox } from '../bounds/level-box.ts';
import { periodOf } from '../domain/period.ts';
import { repeat } from '../domain/repeat.ts';
import { withParamsOf } from '../graph/argument.ts';
import { readArgument } from '../graph/read.ts';
import { invert } from '../modifiers/invert.ts';
import { Areas, areaOfBox } from '../outlines/areas.ts';
import type { Params } from '../params/param.ts';
import { clamp } from '../scalar.ts';
import { IDENTITY } from '../transforms/matrix.ts';
import type { BlendDefinition } from '../tree/definition.ts';
import type { Body, Field } from '../tree/node.ts';
import { findSeam } from './find-seam.ts';
import {
  BOTH,
  besideFillet,
  hasColors,
  outlineOf,
  patch,
  type Sides,
  sidesFor,
  withOperands,
} from './patches.ts';
import { areaOfSolid } from './solid-area.ts';
import { combinesRegions, isAtom, isHard, Solids } from './solids.ts';

/** Each patch of a smooth blend evaluates all its other operands again. */
const MOST_FILLET_PATCHES = 4;

type Test = (node: Body) => boolean;

/** Paint needs true slopes as well as true values, and unless it has a fill of its own, the shapes' colours. */
export type Use = 'queries' | 'paint' | 'colors';

/** As a share of the whole. It is more than the rounding of a renderer, and far less than can be seen. */
const PAINT_LEAD = 2e-6;

const mendedFor: Partial<Record<Use, WeakMap<Body, Body>>> = {};

/** A field without the seams between its fixed lines and arcs. It is the same node if it has none. */
export function withoutSeams(node: Body, use: Use): Body {
  if (node.list.length === 0) return node;
  mendedFor[use] ??= new WeakMap();
  const known = mendedFor[use];
  if (!known.has(node))
    known.set(node, new Mender(undefined, hasFixedGeometry, use).mend(resumed(node, known), BOTH));
  return known.get(node) as Body;
}

/** If a field has grown by steps from one that was mended, it goes on from that, and its tiles are not joined again. */
function resumed(node: Body, known: WeakMap<Body, Body>): Body {
  const steps: Body[] = [];
  for (let step = node; isHard(node.definition) && step.continuesFold; step = step.operands[0].body) {
    steps.push(step);
    const earlier = step.operands[0].body;
    const mended = known.get(earlier);
    if (mended === earlier) break;
    if (!mended) continue;
    // Each step holds all the earlier ones, so only the latest keeps its outline.
    known.delete(earlier);
    return withOperands(node, [mended, ...steps.reverse().flatMap((one) => one.listFrom(1))]);
  }
  return node;
}

/** Likewise, for queries, with shapes that follow parameters too. It holds for these values alone. */
export function withoutSeamsAt(node: Body, params: Params | undefined): Body {
  return new Mender(params, () => true, 'queries').mend(node, BOTH);
}

function hasFixedGeometry({ paramSet, placement, args, table }: Body): boolean {
  return paramSet.size === 0 || withParamsOf([...placement, ...args, ...(table?.inputs ?? [])]).size === 0;
}

/** Asks each node once, and only if all its operands pass. */
function everyPart(passes: Test): Test {
  const known = new Map<Body, boolean>();
  const test: Test = (node) => {
    if (!known.has(node))
      known.set(
        node,
        passes(node) && (isAtom(node) || (combinesRegions(node.definition) && node.list.every(test))),
      );
    return known.get(node) as boolean;
  };
  return test;
}

class Mender {
  readonly #solids: Solids;
  readonly #isSolid: Test;
  /** Whether it is a solid of lines and arcs alone. That takes far longer to find out. */
  readonly #isTraced: Test;

  constructor(
    private readonly params: Params | undefined,
    private readonly isSettled: Test,
    private readonly use: Use,
  ) {
    this.#solids = new Solids(params);
    this.#isSolid = everyPart(isSettled);
    this.#isTraced = everyPart((node) => this.#isSolid(node) && this.#canTrace(node));
  }

  mend(node: Body, sides: Sides, isKnown = this.#isSolid): Body {
    if (node.list.length === 0 || isAtom(node) || !(sides.inside || sides.outside)) return node;
    if (node.type === 'instances' || !isKnown(node)) return this.#mendOperands(node, sides, isKnown);
    const box = new LevelBox(this.params).of(node, 0);
    const frame = this.#frameOf(node, box);
    const gap = findSeam(this.#solids, node, frame);
    if (gap === undefined) return node;
    const area = areaOfSolid(this.#solids, node, frame, gap);
    // With a curve among them, the others are mended without it. If that is not the cause, each is on its own.
    if (!area && !this.#isTraced(node)) return this.#mendOperands(node, sides, this.#isTraced);
    if (!area) return this.#mendEach(node, sides, isKnown);
    if (!isEndless(box)) {
      const outline = outlineOf(area);
      const isPlain = sides.inside && sides.outside && !(this.use === 'colors' && hasColors(node));
      return isPlain ? outline : this.#patch(node, sides, outline, invert(outline as Field) as Body);
    }
    // The outline holds within the frame. Beyond that, the endless operands see to their own seams.
    const base = this.#mendEndless(node, sides, gap);
    return this.#patch(
      base,
      sides,
      outlineOf(area),
      outlineOf(new Areas(gap).subtract(areaOfBox(frame), area)),
    );
  }

  #patch(node: Body, sides: Sides, inside?: Body, outside?: Body): Body {
    const [left, top, right, bottom] = this.#frameOf(inside ?? node, NOWHERE);
    const lead = this.use === 'queries' ? 0 : PAINT_LEAD * Math.max(right - left, bottom - top);
    return patch(node, { inside, outside }, sides, lead);
  }

  #frameOf(node: Body, box: Bounds): Bounds {
    const detail = boxOfBoundedParts(node, this.params);
    const size = Math.max(detail[2] - detail[0], detail[3] - detail[1]);
    if (isEmpty(detail) || size === 0) return around(1000);
    const margin = (isEndless(box) ? 1.0123 : 0.0123) * size;
    return pad(detail, margin, margin);
  }

  #canTrace(node: Body): boolean {
    if (node.definition.type === 'blend') return true;
    const frame = around(1000);
    if (!isAtom(node))
      return (
        node.exactOutside ||
        node.definition.type !== 'transform' ||
        !!areaOfSolid(this.#solids, node, frame, 0)
      );
    for (let instance = 0; instance < node.count(this.params); instance++)
      if (!this.#solids.areaOfAtom({ node, instance, matrix: IDENTITY }, frame)) return false;
    return true;
  }

  #mendOperands(node: Body, sides: Sides, isKnown: Test): Body {
    const { definition, list } = node;
    if (definition.type === 'blend' && definition.support > 0) return this.#mendSmooth(node, sides, isKnown);
    if (!isHard(definition)) return this.#mendEach(node, sides, isKnown);
    // Hard operators don't mind the order, so the solids of a list can be joined and mended as one.
    const { family } = definition as BlendDefinition;
    const onlyCutters = family === 'subtract' && !isKnown(list[0]);
    const solids = list.filter(isKnown);
    const isGroup = solids.length > 1 || solids[0]?.type === 'instances';
    if (!isGroup || solids.length === list.length) return this.#mendEach(node, sides, isKnown);
    const group = blend(onlyCutters ? unionDefinition : (definition as BlendDefinition), solids).body;
    const rest = list.filter((item) => !isKnown(item));
    // An operand of the same fold would be spliced back into the list, so the items are mended here.
    const items = onlyCutters ? [rest[0], group, ...rest.slice(1)] : [group, ...rest];
    const next = items.map((item, index) => this.mend(item, sidesFor(node, index, sides), isKnown));
    return next.some((item, index) => item !== items[index]) ? withOperands(node, next) : node;
  }

  #mendSmooth(node: Body, sides: Sides, isKnown: Test): Body {
    const definition = node.definition as BlendDefinition;
    const { family, readsDepth, support, fade = 0 } = definition;
    const { list, args } = node;
    let blended = this.#mendEach(node, sides, isKnown);
    // If no operand has changed, none has a seam.
    if (blended === node || readsDepth || family === 'exclude' || !this.isSettled(node)) return blended;
    const k = readArgument(args[0], this.params);
    const operands = list.reduce((sum, item) => sum + item.count(this.params), 0);
    const margin = blendMargin(k, support, fade, operands, 1e-6 * k);
    const plain = new Mender(this.params, this.isSettled, this.use === 'colors' ? 'paint' : this.use);
    let patches = 0;
    for (const item of family === 'subtract' ? list.slice(0, 1) : list) {
      const mended = item.type === 'field' && patches < MOST_FILLET_PATCHES ? plain.mend(item, BOTH) : item;
      if (mended === item) continue;
      const known = besideFillet(
        definition,
        mended,
        list.filter((other) => other !== item),
        margin,
      );
      blended =
        family === 'union'
          ? this.#patch(blended, sides, undefined, known)
          : this.#patch(blended, sides, known);
      patches++;
    }
    return blended;
  }

  #mendEach(node: Body, sides: Sides, isKnown: Test, isChosen: Test = () => true): Body {
    const { list } = node;
    const next = list.map((item, index) =>
      isChosen(item) ? this.mend(item, sidesFor(node, index, sides), isKnown) : item,
    );
    return next.some((item, index) => item !== list[index]) ? withOperands(node, next) : node;
  }

  #mendEndless(node: Body, sides: Sides, gap: number): Body {
    const period = periodOf(node, this.params);
    const boxOf = (one: Body) => new LevelBox(this.params).of(one, 0);
    const base = this.#mendEach(node, sides, this.#isSolid, (item) => isEndless(boxOf(item)));
    if (!period || !sides.inside) return base;
    // Blocks of many periods overlap by half, so each point is deep within one, far from where it was cut off.
    const box = boxOf(node);
    const across = Math.min(box[2] - box[0], box[3] - box[1]);
    const spacing = period.map(
      (length) => length * (across < Infinity ? clamp(Math.ceil(across / length), 4, 64) : 4),
    );
    const side = (axis: number, sign: number) =>
      spacing[axis] > 0 ? sign * 0.995 * spacing[axis] : box[axis + 1 + sign] + sign * across;
    const block: Bounds = [side(0, -1), side(1, -1), side(0, 1), side(1, 1)];
    const area = block.every(Number.isFinite) && areaOfSolid(this.#solids, node, block, gap);
    if (!area) return base;
    return this.#patch(
      base,
      sides,
      (repeat(outlineOf(area) as Field, { spacing: [spacing[0], spacing[1]] }) as Body).body,
    );
  }
}
