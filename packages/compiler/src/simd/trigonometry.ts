// Each function shrinks its argument until a Taylor series is within the rounding of an f32.
import { fromDoubles, pickWords, toDoubles } from './doubles.ts';
import type { Graph, Value } from './graph.ts';
import { factorial, series, signBit } from './series.ts';

/** Adding this to an f64 rounds it to a whole number, and leaves that number in its low bits. */
const ROUNDER = 1.5 * 2 ** 52;

/** sin(x + phase · π). Whole half turns come off in f64, so a large angle loses nothing. */
function wave(g: Graph, x: Value, phase: number): Value {
  const halfTurns = toDoubles(g, x).map((half) => {
    const scaled = g.op('multiplyDouble', half, g.double(1 / Math.PI));
    return phase === 0 ? scaled : g.op('addDouble', scaled, g.double(phase));
  });
  const rounded = halfTurns.map((half) => g.op('addDouble', half, g.double(ROUNDER)));
  const rests = halfTurns.map((half, at) => {
    const rest = g.op('subtractDouble', half, g.op('subtractDouble', rounded[at], g.double(ROUNDER)));
    return g.op('multiplyDouble', rest, g.double(Math.PI));
  });
  const flip = g.shift('shiftLeft', pickWords(g, rounded[0], rounded[1], [0, 2, 4, 6]), 31);
  const angle = g.op('xor', fromDoubles(g, rests), flip);
  const square = g.op('multiply', angle, angle);
  const tail = series(g, square, 6, (n) => (-1) ** (n + 1) / factorial(2 * n + 3));
  const sine = g.op('add', angle, g.op('multiply', g.op('multiply', angle, square), tail));
  return g.op('min', g.op('max', sine, -1), 1);
}

export const sin = (g: Graph, x: Value) => wave(g, x, 0);
export const cos = (g: Graph, x: Value) => wave(g, x, 0.5);

export function atan2(g: Graph, y: Value, x: Value): Value {
  const [across, up] = [g.op('abs', x), g.op('abs', y)];
  const [short, long] = [g.op('min', across, up), g.op('max', across, up)];
  // Within one octant, the angle is measured from the axis or from the diagonal, whichever is nearer.
  const isDiagonal = g.op('greater', short, g.op('multiply', long, Math.tan(Math.PI / 8)));
  const rise = g.op('subtract', short, g.select(isDiagonal, long, 0));
  const run = g.op('add', long, g.select(isDiagonal, short, 0));
  const tangent = g.select(g.op('greater', long, 0), g.op('divide', rise, run), 0);
  const ratio = series(g, g.op('multiply', tangent, tangent), 8, (n) => (-1) ** n / (2 * n + 1));
  const inOctant = g.op('add', g.op('multiply', tangent, ratio), g.select(isDiagonal, Math.PI / 4, 0));
  const inQuadrant = g.select(g.op('greater', up, across), g.op('subtract', Math.PI / 2, inOctant), inOctant);
  const inHalf = g.select(
    g.shift('shiftRightSigned', x, 31),
    g.op('subtract', Math.PI, inQuadrant),
    inQuadrant,
  );
  return g.op('xor', inHalf, signBit(g, y));
}

/** √(1 − x²), factored so that it stays accurate near ±1. Past them, where rounding may have put x, it is 0. */
function otherLeg(g: Graph, x: Value): Value {
  return g.op('sqrt', g.op('max', g.op('multiply', g.op('subtract', 1, x), g.op('add', 1, x)), 0));
}

export const asin = (g: Graph, x: Value) => atan2(g, x, otherLeg(g, x));
export const acos = (g: Graph, x: Value) => atan2(g, otherLeg(g, x), x);
