import { blend } from '../blends/blend.ts';
import { unionDefinition } from '../blends/hard.ts';
import { boxSide } from '../bounds/box-side.ts';
import { type Argument, copyIndex } from '../graph/argument.ts';
import { derive, holdWithin, measure, operate } from '../graph/derive.ts';
import { readArgument } from '../graph/read.ts';
import type { Params } from '../params/param.ts';
import { type CompositeDefinition, composeOne } from '../tree/composite.ts';
import { checkNames } from '../tree/errors.ts';
import { type Body, type Field, Node } from '../tree/node.ts';
import { type Point, type Scalar, toArguments } from '../tree/options.ts';
import { toSpatial } from '../tree/spatial.ts';
import { repeatCellDefinition } from './repeat-cell.ts';
import {
  copiesNeeded,
  ENDLESS,
  MAX_OVERLAP,
  windowCenter,
  windowColumn,
  windowLimit,
  windowPhase,
  windowRow,
} from './repeat-window.ts';

/** The window along one axis, as `repeat-cell.ts` describes it. */
function fitWindow(operand: Body, options: readonly Argument[], axis: number) {
  const [low, high] = [axis, axis + 2].map((side) => measure(operand, boxSide, side));
  const [spacing, count, mirrored] = [options[axis], options[2 + axis], options[4]];
  const needed = derive([low, high, spacing, count, mirrored], copiesNeeded);
  // An exported shader can't throw, so it stops at the limit.
  const copies = holdWithin({ max: MAX_OVERLAP }, needed);
  return {
    spacing,
    center: derive([low, high, spacing, mirrored], windowCenter),
    phase: derive([spacing, count, copies], windowPhase),
    limit: derive([spacing, count, copies], windowLimit),
    copies,
    check(params: Params | undefined) {
      if (readArgument(needed, params) <= MAX_OVERLAP) return;
      throw new RangeError(
        `repeat: along ${'xy'[axis]} the field spans more than the limit of ${MAX_OVERLAP} overlapping copies. Widen the spacing, or intersect the field with a box`,
      );
    },
  };
}

export const repeatDefinition: CompositeDefinition = {
  type: 'composite',
  name: 'repeat',
  help: 'Copies of a field on a grid.',
  options: {
    spacing: {
      default: [120, 120],
      min: 0,
      uniform: true,
      unit: 'length',
      help: 'From one copy to the next. 0 leaves an axis alone.',
    },
    count: {
      default: [ENDLESS, ENDLESS],
      min: 0,
      max: ENDLESS,
      integer: true,
      uniform: true,
      optional: true,
      unit: 'count',
      help: 'Columns and rows, centred on the original. The default, 1,000,000, has no end.',
    },
    tiling: {
      default: 'plain',
      choices: ['plain', 'mirrored'],
      optional: true,
      unit: 'choice',
      help: 'Whether every other copy is flipped.',
    },
  },
  takes: 'one',
  expand(operands, given) {
    const [operand] = operands;
    const options = toArguments('repeat', repeatDefinition.options, given);
    const measured = toSpatial(operand.needsCell)?.inAnyCell(operand.body, options) ?? operand.body;
    const [x, y] = [0, 1].map((axis) => fitWindow(measured, options, axis));
    const shared = (['spacing', 'center', 'phase', 'limit'] as const).flatMap((name) => [x[name], y[name]]);
    const shifts = [
      derive([copyIndex, x.copies], windowColumn),
      derive([copyIndex, x.copies, y.copies], windowRow),
    ];
    const { exactOutside } = operand;
    const holdsAll = operand.paramSet.size === 0 && x.limit === 0 && y.limit === 0;
    const total = holdWithin({ max: MAX_OVERLAP ** 2 }, operate('multiply', x.copies, y.copies));
    const args = [...shared, ...shifts, options[4]];
    const copies = new Node({
      definition: repeatCellDefinition,
      options: given,
      args,
      cell: toSpatial(operand.needsCell)?.gridCell(args, options.slice(2, 4)),
      operands,
      copies: total,
      count(params) {
        x.check(params);
        y.check(params);
        return readArgument(total, params);
      },
      exactOutside,
      // Far from a field that is only a bound, the copy that leaves the window may be the one of least value.
      stretch: exactOutside || holdsAll ? 1 : Infinity,
    });
    return blend(unionDefinition, [copies]);
  },
};

/** What {@link repeat} takes. */
export interface RepeatOptions {
  /** From one copy to the next, for both axes or for each. 0 leaves an axis alone. */
  readonly spacing: Point | Scalar;
  /** Columns and rows, centred on the original. By default, or with `Infinity`, there is no end. */
  readonly count?: Point | Scalar;
  /** `'mirrored'` flips every other copy. Default `'plain'`. */
  readonly tiling?: 'plain' | 'mirrored';
}

/** The union of copies of a field on a grid. A copy may cross into other cells. Any count costs about four copies. */
export function repeat(field: Field, options: RepeatOptions): Field {
  checkNames('repeat', options, ['spacing', 'count', 'tiling']);
  const toCount = (count: unknown) => (count === Infinity ? ENDLESS : count);
  const count = Array.isArray(options.count) ? options.count.map(toCount) : toCount(options.count);
  return composeOne(repeatDefinition, field, { ...options, count });
}
