import type { Scalar } from '../../tree/options.ts';
import { builder, type NumericFunction } from '../builder.ts';
import { ofKernel } from '../definition.ts';

/**
 * The sine of an angle in radians.
 * @kernel
 */
export function fnSin(angle: number): number {
  return Math.sin(angle);
}

/** The sine of an angle in radians. */
export const sin = /* @__PURE__ */ builder<NumericFunction<[angle: Scalar]>>(
  /* @__PURE__ */ ofKernel('sin', ['angle'], fnSin, 'The sine of an angle in radians.'),
);

/**
 * The cosine of an angle in radians.
 * @kernel
 */
export function fnCos(angle: number): number {
  return Math.cos(angle);
}

/** The cosine of an angle in radians. */
export const cos = /* @__PURE__ */ builder<NumericFunction<[angle: Scalar]>>(
  /* @__PURE__ */ ofKernel('cos', ['angle'], fnCos, 'The cosine of an angle in radians.'),
);

/**
 * The tangent of an angle in radians.
 * @kernel
 */
export function fnTan(angle: number): number {
  return Math.tan(angle);
}

/** The tangent of an angle in radians. */
export const tan = /* @__PURE__ */ builder<NumericFunction<[angle: Scalar]>>(
  /* @__PURE__ */ ofKernel('tan', ['angle'], fnTan, 'The tangent of an angle in radians.'),
);

/**
 * The direction of (x, y), from −π to π. That of the origin is 0.
 * @kernel
 */
export function fnAtan2(y: number, x: number): number {
  return x === 0 && y === 0 ? 0 : Math.atan2(y, x);
}

/** The direction of (x, y), from −π to π. That of the origin is 0. */
export const atan2 = /* @__PURE__ */ builder<NumericFunction<[y: Scalar, x: Scalar]>>(
  /* @__PURE__ */ ofKernel(
    'atan2',
    ['y', 'x'],
    fnAtan2,
    'The direction of (x, y), from −π to π. That of the origin is 0.',
  ),
);
