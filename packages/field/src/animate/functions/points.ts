import { derive } from '../../graph/derive.ts';
import { hypot } from '../../scalar.ts';
import type { Expression } from '../../tree/computed.ts';
import type { Point, Scalar } from '../../tree/options.ts';
import { builder } from '../builder.ts';
import { type FunctionDefinition, NUMBER, POINT } from '../definition.ts';
import { fnMultiply } from './arithmetic.ts';
import { fnCos, fnSin } from './trigonometry.ts';

function measure(
  name: string,
  help: string,
  lower: FunctionDefinition['lower'],
): (point: Point) => Expression<'number'> {
  return builder({ name, help, operands: [{ name: 'point', accepts: POINT }], gives: 'number', lower });
}

/** The x of a point. */
export const xOf = /* @__PURE__ */ measure('xOf', 'The x of a point.', ([x]) => [x]);

/** The y of a point. */
export const yOf = /* @__PURE__ */ measure('yOf', 'The y of a point.', ([, y]) => [y]);

/**
 * How far (x, y) is from the origin.
 * @kernel
 */
export function fnLength(x: number, y: number): number {
  return hypot(x, y);
}

/** How far a point is from the origin. */
export const length = /* @__PURE__ */ measure('length', 'How far a point is from the origin.', ([x, y]) => [
  derive([x, y], fnLength),
]);

/** The point at a distance from the origin, and an angle clockwise from the right. */
export const polar = /* @__PURE__ */ builder<(radius: Scalar, angle: Scalar) => Expression<'point'>>({
  name: 'polar',
  help: 'The point at a distance from the origin, and an angle clockwise from the right.',
  operands: [
    { name: 'radius', accepts: NUMBER },
    { name: 'angle', accepts: NUMBER },
  ],
  gives: 'point',
  lower: ([radius], [angle]) =>
    [fnCos, fnSin].map((along) => derive([radius, derive([angle], along)], fnMultiply)),
});
