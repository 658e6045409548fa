import { blend } from '../blends/blend.ts';
import { unionDefinition } from '../blends/hard.ts';
import { LevelBox } from '../bounds/level-box.ts';
import type { Params } from '../params/param.ts';
import { memoize } from '../params/snapshot.ts';
import type { Vec4 } from '../scalar.ts';
import { type Argument, type Formula, readArguments, withParamsOf } from '../tree/argument.ts';
import { composeOne } from '../tree/composite.ts';
import type { CompositeDefinition } from '../tree/definition.ts';
import { checkNames } from '../tree/errors.ts';
import { type Field, Node } from '../tree/node.ts';
import { type Point, type Scalar, toArguments } from '../tree/options.ts';
import { repeatCellDefinition } from './repeat-cell.ts';
import { copiesNeeded, ENDLESS, MAX_OVERLAP, repeatWindow } from './repeat-window.ts';

/** The window along one axis, as `repeat-cell.ts` describes it. */
interface Axis {
  readonly spacing: number;
  readonly center: number;
  readonly phase: number;
  readonly limit: number;
  readonly copies: number;
}

function fitWindow(operand: Node, args: readonly Argument[], params: Params | undefined): Axis[] {
  const box = new LevelBox(params).of(operand.body, 0);
  const numbers = readArguments(args, params);
  return [0, 1].map((axis) => {
    const [low, high] = [box[axis], box[axis + 2]];
    const [spacing, count, mirrored] = [numbers[axis], numbers[2 + axis], numbers[4]];
    if (copiesNeeded(low, high, spacing, count, mirrored) > MAX_OVERLAP) {
      throw new RangeError(
        `repeat: along ${'xy'[axis]} the field spans more than the limit of ${MAX_OVERLAP} overlapping copies. Widen the spacing, or intersect the field with a box`,
      );
    }
    const window: Vec4 = [0, 0, 0, 0];
    repeatWindow(low, high, spacing, count, mirrored, window);
    const [center, phase, limit, copies] = window;
    return { spacing, center, phase, limit, copies };
  });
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
    const paramSet = withParamsOf(options, operand.paramSet);
    const window = memoize(paramSet, (params) => fitWindow(operand, options, params));
    const shared = (['spacing', 'center', 'phase', 'limit'] as const).flatMap((name) =>
      [0, 1].map((axis): Argument => {
        const read = (params: Params | undefined) => window(params)[axis][name];
        return paramSet.size > 0 ? { read, paramSet } : read(undefined);
      }),
    );
    const shifts = [0, 1].map(
      (axis): Formula => ({
        read(params, copy) {
          const columns = Math.max(window(params)[0].copies, 1);
          return (
            (axis === 0 ? copy % columns : Math.floor(copy / columns)) - (window(params)[axis].copies - 1) / 2
          );
        },
        paramSet,
        perInstance: true,
      }),
    );
    const { exactOutside } = operand;
    const holdsAll = paramSet.size === 0 && window(undefined).every(({ limit }) => limit === 0);
    const copies = new Node({
      definition: repeatCellDefinition,
      options: given,
      args: [...shared, ...shifts, options[4]],
      operands,
      count: (params) => window(params)[0].copies * window(params)[1].copies,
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
