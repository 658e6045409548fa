import { varies } from '../../graph/argument.ts';
import { FAR } from '../../scalar.ts';
import type { Scalar } from '../../tree/options.ts';
import { builder, type NumericFunction } from '../builder.ts';
import { type FunctionDefinition, ofFold, ofKernel, onEachAxis } from '../definition.ts';

/** The natural logarithm of the largest result, 1e18. */
const LOG_FAR = 41.44653167389282;

/**
 * The sum.
 * @kernel
 */
export function fnAdd(a: number, b: number): number {
  return a + b;
}

/** The sum. */
export const add = /* @__PURE__ */ builder<NumericFunction<[a: Scalar, b: Scalar, ...others: Scalar[]]>>(
  /* @__PURE__ */ ofFold('add', fnAdd, 'The sum.'),
);

/**
 * a − b.
 * @kernel
 */
export function fnSubtract(a: number, b: number): number {
  return a - b;
}

/** a − b. */
export const subtract = /* @__PURE__ */ builder<NumericFunction<[a: Scalar, b: Scalar]>>(
  /* @__PURE__ */ ofKernel('subtract', ['a', 'b'], fnSubtract, 'a − b.'),
);

/**
 * The product.
 * @kernel
 */
export function fnMultiply(a: number, b: number): number {
  return a * b;
}

/** The product. */
export const multiply = /* @__PURE__ */ builder<NumericFunction<[a: Scalar, b: Scalar, ...others: Scalar[]]>>(
  /* @__PURE__ */ ofFold('multiply', fnMultiply, 'The product.'),
);

/**
 * a ÷ b within ±1e18, or 0 if b is 0.
 * @kernel
 */
export function fnDivide(a: number, b: number): number {
  if (b === 0) return 0;
  return Math.abs(a) > FAR * Math.abs(b) ? Math.sign(a) * Math.sign(b) * FAR : a / b;
}

/** a ÷ b. Division by zero gives 0. */
export const divide = /* @__PURE__ */ builder<NumericFunction<[a: Scalar, b: Scalar]>>(
  /* @__PURE__ */ ofKernel('divide', ['a', 'b'], fnDivide, 'a ÷ b. Division by zero gives 0.'),
);

/**
 * The value with its sign changed.
 * @kernel
 */
export function fnNegate(value: number): number {
  return -value;
}

/** The value with its sign changed. */
export const negate = /* @__PURE__ */ builder<NumericFunction<[value: Scalar]>>(
  /* @__PURE__ */ ofKernel('negate', ['value'], fnNegate, 'The value with its sign changed.'),
);

/**
 * What is left of a after whole steps of b. It has the sign of b, and is 0 if b is.
 * @kernel
 */
export function fnMod(a: number, b: number): number {
  if (b === 0) return 0;
  const remainder = a % b;
  return Math.sign(remainder) * Math.sign(b) < 0 ? remainder + b : remainder;
}

/** What is left of a after whole steps of b. It has the sign of b, and is 0 if b is. */
export const mod = /* @__PURE__ */ builder<NumericFunction<[a: Scalar, b: Scalar]>>(
  /* @__PURE__ */ ofKernel(
    'mod',
    ['a', 'b'],
    fnMod,
    'What is left of a after whole steps of b. It has the sign of b, and is 0 if b is.',
  ),
);

/**
 * The value without its sign.
 * @kernel
 */
export function fnAbs(value: number): number {
  return Math.abs(value);
}

/** The value without its sign. */
export const abs = /* @__PURE__ */ builder<NumericFunction<[value: Scalar]>>(
  /* @__PURE__ */ ofKernel('abs', ['value'], fnAbs, 'The value without its sign.'),
);

/**
 * −1, 0 or 1.
 * @kernel
 */
export function fnSign(value: number): number {
  return Math.sign(value);
}

/** −1, 0 or 1. */
export const sign = /* @__PURE__ */ builder<NumericFunction<[value: Scalar]>>(
  /* @__PURE__ */ ofKernel('sign', ['value'], fnSign, '−1, 0 or 1.'),
);

/**
 * The square root. That of a negative number is 0.
 * @kernel
 */
export function fnSqrt(value: number): number {
  return Math.sqrt(Math.max(value, 0));
}

/** The square root. That of a negative number is 0. */
export const sqrt = /* @__PURE__ */ builder<NumericFunction<[value: Scalar]>>(
  /* @__PURE__ */ ofKernel('sqrt', ['value'], fnSqrt, 'The square root. That of a negative number is 0.'),
);

/**
 * e to a power, up to 1e18.
 * @kernel
 */
export function fnExp(value: number): number {
  return Math.exp(Math.min(value, LOG_FAR));
}

/** e to a power. */
export const exp = /* @__PURE__ */ builder<NumericFunction<[value: Scalar]>>(
  /* @__PURE__ */ ofKernel('exp', ['value'], fnExp, 'e to a power.'),
);

/**
 * The natural logarithm, down to that of 1e-18. Any less, and any negative number, gives that too.
 * @kernel
 */
export function fnLog(value: number): number {
  return Math.log(Math.max(value, 1 / FAR));
}

/** The natural logarithm. That of 0 or less is about −41. */
export const log = /* @__PURE__ */ builder<NumericFunction<[value: Scalar]>>(
  /* @__PURE__ */ ofKernel('log', ['value'], fnLog, 'The natural logarithm. That of 0 or less is about −41.'),
);

/**
 * The base to a power, or 0 where there is no such number.
 * @kernel
 */
export function fnPow(base: number, exponent: number): number {
  if (base === 0) return exponent === 0 ? 1 : 0;
  if (base < 0 && exponent !== Math.floor(exponent)) return 0;
  const size = exponent * Math.log(Math.abs(base)) > LOG_FAR ? FAR : Math.abs(base) ** exponent;
  return base < 0 && exponent % 2 !== 0 ? -size : size;
}

/** The base to a power, or 0 where there is no such number. */
export const pow = /* @__PURE__ */ builder<NumericFunction<[base: Scalar, exponent: Scalar]>>(
  /* @__PURE__ */ declarePow(),
);

function declarePow(): FunctionDefinition {
  const general = ofKernel(
    'pow',
    ['base', 'exponent'],
    fnPow,
    'The base to a power, or 0 where there is no such number.',
  );
  return {
    ...general,
    // At every pixel, a small whole power is far quicker as a product, and has a tighter interval.
    lower(base, exponent) {
      const [power] = exponent;
      if (exponent.length > 1 || !base.some(varies) || (power !== 2 && power !== 3 && power !== 4))
        return general.lower(base, exponent);
      const square = onEachAxis(fnMultiply, base, base);
      return power === 2 ? square : onEachAxis(fnMultiply, square, power === 3 ? base : square);
    },
  };
}
