import { readArguments } from '../graph/read.ts';
import type { Params } from '../params/param.ts';
import { ParamSet } from '../params/param-set.ts';
import type { Vec2 } from '../scalar.ts';
import { withParamsIn } from '../tree/computed.ts';
import { optionArguments, type Point, type Scalar, toArgument } from '../tree/options.ts';
import { FINITE, FINITE_POINT, kindOf } from './operands.ts';

/**
 * What a number or a point comes to under some values of the parameters. Those that it doesn't use are ignored.
 *
 * @example currentValue(mix(10, 20, time), { time: 0.5 }) // 15
 */
export function currentValue(value: Scalar, params?: Params): number;
/** What a point comes to. */
export function currentValue(value: Point, params?: Params): Vec2;
export function currentValue(value: Scalar | Point, params?: Params): number | number[] {
  const subject = 'currentValue: the first argument';
  withParamsIn(value, ParamSet.none).checkBound('currentValue');
  if (kindOf(value) === 'point') return readArguments(optionArguments(subject, FINITE_POINT, value), params);
  return readArguments([toArgument(subject, FINITE, value)], params)[0];
}
