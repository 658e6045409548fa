// Powers of two live in a float's exponent bits, and a short series gives the rest.
import type { Graph, Value } from './graph.ts';
import { factorial, series, signBit } from './series.ts';

const MANTISSA_BITS = 23;
const ONE_BITS = 0x3f80_0000;
const SQRT1_2_BITS = 0x3f35_04f3;
const LEAST_NORMAL = 2 ** -126;

/** The first bits of ln 2: few enough that their product with any exponent is exact. */
const LN2_HIGH = 355 / 512;

/** 2ⁿ · eʳ, for a whole n and a small r. */
function scaledExp(g: Graph, twos: Value, rest: Value): Value {
  // In two factors, because the whole power of two may not fit where the product does.
  const whole = g.op('toInt', twos);
  const half = g.shift('shiftRightSigned', whole, 1);
  const twoTo = (power: Value) => g.op('addInt', g.shift('shiftLeft', power, MANTISSA_BITS), g.int(ONE_BITS));
  const sum = series(g, rest, 8, (n) => 1 / factorial(n));
  return g.op('multiply', g.op('multiply', sum, twoTo(half)), twoTo(g.op('subtractInt', whole, half)));
}

/** Far enough to each side that an f32's power is zero or infinite. */
const hold = (g: Graph, power: Value) => g.op('min', g.op('max', power, -160), 160);

export function exp(g: Graph, x: Value): Value {
  const held = hold(g, x);
  const twos = g.op('nearest', g.op('multiply', held, Math.LOG2E));
  const coarse = g.op('subtract', held, g.op('multiply', twos, LN2_HIGH));
  return scaledExp(g, twos, g.op('subtract', coarse, g.op('multiply', twos, Math.LN2 - LN2_HIGH)));
}

/** Exact for a whole power, which hashes count on. */
function exp2(g: Graph, x: Value): Value {
  const held = hold(g, x);
  const twos = g.op('nearest', held);
  return scaledExp(g, twos, g.op('multiply', g.op('subtract', held, twos), Math.LN2));
}

/** `perTwo` · log₂ x. */
export function logarithm(g: Graph, x: Value, perTwo: number): Value {
  const isTiny = g.op('less', x, LEAST_NORMAL);
  const normal = g.op('multiply', x, g.select(isTiny, 2 ** 24, 1));
  // x = m · 2ⁿ with m within √2 of 1, and ln m = 2 · artanh((m − 1) / (m + 1)).
  const exponent = g.shift(
    'shiftRightSigned',
    g.op('subtractInt', normal, g.int(SQRT1_2_BITS)),
    MANTISSA_BITS,
  );
  const mantissa = g.op('subtractInt', normal, g.shift('shiftLeft', exponent, MANTISSA_BITS));
  const ratio = g.op('divide', g.op('subtract', mantissa, 1), g.op('add', mantissa, 1));
  const sum = series(g, g.op('multiply', ratio, ratio), 5, (n) => (2 * perTwo) / Math.LN2 / (2 * n + 1));
  const twos = g.op('subtract', g.op('fromInt', exponent), g.select(isTiny, 24, 0));
  const finite = g.op('add', g.op('multiply', twos, perTwo), g.op('multiply', ratio, sum));
  const isDefined = g.and(g.op('greater', x, 0), g.op('less', x, Infinity));
  // The square root is NaN below zero, and infinite at infinity.
  return g.select(isDefined, finite, g.select(g.op('equal', x, 0), -Infinity, g.op('sqrt', x)));
}

function wholePower(g: Graph, base: Value, power: number): Value {
  if (power < 0) return g.op('divide', 1, wholePower(g, base, -power));
  if (power < 2) return power === 0 ? g.float(1) : base;
  const lower = power >> 1;
  return g.op('multiply', wholePower(g, base, lower), wholePower(g, base, power - lower));
}

export function pow(g: Graph, base: Value, power: Value): Value {
  const { constant = Number.NaN } = power;
  if (constant === 0.5) return g.op('sqrt', base);
  if (Number.isInteger(constant) && Math.abs(constant) <= 8) return wholePower(g, base, constant);
  const size = exp2(g, g.op('multiply', power, logarithm(g, g.op('abs', base), 1)));
  const isFraction = (x: Value) => g.op('notEqual', x, g.op('floor', x));
  const isOdd = g.and(isFraction(g.op('multiply', power, 0.5)), g.not(isFraction(power)));
  const signed = g.op('xor', size, g.and(isOdd, signBit(g, base)));
  const defined = g.select(g.and(g.op('less', base, 0), isFraction(power)), Number.NaN, signed);
  return g.select(g.op('equal', power, 0), 1, defined);
}

export function cbrt(g: Graph, x: Value): Value {
  const isTiny = g.op('less', g.op('abs', x), LEAST_NORMAL);
  const size = g.op('multiply', g.op('abs', x), g.select(isTiny, 2 ** 24, 1));
  // A float's bits rise nearly as its logarithm does, so a third of them is within 6% of the root.
  const third = g.op('toInt', g.op('multiply', g.op('fromInt', size), 1 / 3));
  let root = g.op('addInt', third, g.int((2 * ONE_BITS) / 3));
  for (let step = 0; step < 3; step++) {
    const excess = g.op('subtract', root, g.op('divide', size, g.op('multiply', root, root)));
    root = g.op('subtract', root, g.op('multiply', excess, 1 / 3));
  }
  const scaled = g.op('multiply', root, g.select(isTiny, 2 ** -8, 1));
  return g.select(g.op('equal', x, 0), x, g.op('xor', scaled, signBit(g, x)));
}
