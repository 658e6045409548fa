// Finds a Lipschitz constant for a tape, by a few rules that know lines, ellipses, waves and declared kernels. Any
// other step has none. Intervals prune a formula either way, but with a constant, paint has a reach and a ray a safe step.
import { type Argument, isLink } from '../graph/argument.ts';
import { clampToLink, clampToRange } from '../graph/inputs.ts';
import { hypot } from '../scalar.ts';
import { largestStretch } from '../transforms/matrix.ts';
import { fractalSlope } from './library/kernels/noises.ts';
import { headOf, type Slot, type Step, type Tape } from './tape.ts';

/** What is known of a number as the point moves within one cell. */
interface Known {
  /** The most that it changes per unit. */
  readonly slope: number;
  /** Its gradient, if that is the same everywhere. */
  readonly gradient?: readonly [number, number];
  /** Its value, if it is fixed. */
  readonly value?: number;
  /** The most that its size can be. */
  readonly size?: number;
  /** Set if it is a sum of the squares of these. */
  readonly roots?: readonly Known[];
}

const UNKNOWN: Known = { slope: Infinity };

/** Longer sums of squares are not followed, which keeps the work linear. */
const MOST_ROOTS = 8;

const linear = (x: number, y: number): Known => ({ slope: hypot(x, y), gradient: [x, y] });
const FLAT = /* @__PURE__ */ linear(0, 0);

/** Spelt out, since a spread here would take a quarter of the time that a long formula takes to build. */
const sized = (
  { slope, gradient }: Known,
  size?: number,
  roots?: readonly Known[],
  value?: number,
): Known => ({ slope, gradient, size, roots, value });
const times = (a: number, b: number) => (a === 0 || b === 0 ? 0 : a * b);
const steepest = (...all: Known[]): Known => ({ slope: Math.max(...all.map(({ slope }) => slope)) });

function ofArgument(argument: Argument): Known {
  if (typeof argument === 'number')
    return sized(FLAT, Math.abs(argument), argument >= 0 ? [] : undefined, argument);
  const ends = [-Infinity, Infinity].map((end) =>
    isLink(argument) ? clampToLink(argument, end) : clampToRange(argument.range ?? {}, end),
  );
  return sized(FLAT, Math.max(-ends[0], ends[1]));
}

function scaled({ slope, gradient, roots, size }: Known, factor: number): Known {
  return sized(
    gradient ? linear(factor * gradient[0], factor * gradient[1]) : { slope: times(slope, Math.abs(factor)) },
    size && times(size, Math.abs(factor)),
    factor >= 0 ? roots?.map((root) => scaled(sized(root, root.size), Math.sqrt(factor))) : undefined,
  );
}

function sum(a: Known, b: Known): Known {
  const roots = a.roots && b.roots && [...a.roots, ...b.roots];
  const [first, second] = [a.gradient, b.gradient];
  return sized(
    first && second ? linear(first[0] + second[0], first[1] + second[1]) : { slope: a.slope + b.slope },
    (a.size ?? Infinity) + (b.size ?? Infinity),
    roots && roots.length <= MOST_ROOTS ? roots : undefined,
  );
}

function product(a: Known, b: Known): Known {
  if (a.value !== undefined) return scaled(b, a.value);
  if (b.value !== undefined) return scaled(a, b.value);
  const [first = Infinity, second = Infinity] = [a.size, b.size];
  return {
    slope: times(a.slope, second) + times(b.slope, first),
    size: times(first, second),
    roots: a === b ? [a] : undefined,
  };
}

/** The most that a point, whose coordinates these are, moves per unit. */
function stretchOf(coordinates: readonly Known[]): number {
  const [u, v] = coordinates.map(({ gradient }) => gradient);
  if (coordinates.length === 2 && u && v) return largestStretch(u[0], v[0], u[1], v[1]);
  return Math.hypot(...coordinates.map(({ slope }) => slope));
}

const wave = ({ slope }: Known): Known => ({ slope, size: 1 });

/** By the name of an operator, or of a function of `animate`. */
const RULES: Readonly<Record<string, ((...operands: Known[]) => Known) | undefined>> = {
  add: sum,
  subtract: (a, b) => sum(a, scaled(b, -1)),
  negate: (a) => scaled(a, -1),
  multiply: product,
  divide: (a, { value }) => (value ? scaled(a, 1 / value) : UNKNOWN),
  abs: steepest,
  min: steepest,
  max: steepest,
  clamp: steepest,
  sin: wave,
  cos: wave,
  sqrt: ({ roots }) => (roots ? { slope: stretchOf(roots) } : UNKNOWN),
  length: (x, y) => ({ slope: stretchOf([x, y]) }),
  mix: (a, b, t) => sum(a, product(sum(b, scaled(a, -1)), t)),
  smoothstep: ({ value: low = Number.NaN }, { value: high = Number.NaN }, { slope }) =>
    low < high || low > high ? { slope: (1.5 * slope) / Math.abs(high - low), size: 1 } : UNKNOWN,
  perPixel: () => FLAT,
  noiseFractal: (x, y, octaves, roughness, seed) =>
    steepest(octaves, roughness, seed).slope > 0
      ? UNKNOWN
      : { slope: times(fractalSlope(octaves.size, roughness.size), stretchOf([x, y])), size: 1 },
  opRound: (value, radius) => ({ slope: value.slope + radius.slope }),
  opRing: (value, radius) => ({ slope: value.slope + radius.slope }),
};

function ofStep(step: Step, operands: readonly Known[]): Known {
  const { does } = step;
  const head = headOf(step);
  const rule = RULES[head.startsWith('fn') ? head[2].toLowerCase() + head.slice(3) : head];
  const known = rule?.(...operands) ?? UNKNOWN;
  if (operands.every(({ slope }) => slope === 0)) return sized(FLAT, known.size);
  const lipschitz = typeof does === 'string' ? undefined : does[does.length - 1].lipschitz;
  if (lipschitz === undefined || operands.slice(2).some(({ slope }) => slope > 0)) return known;
  return { slope: times(lipschitz, stretchOf(operands.slice(0, 2))) };
}

/** The most that a tape's result changes per unit, or that its point moves. It is at least 1, as every field's is. */
export function lipschitzOf({ steps, results, fields, args }: Tape): number {
  const known = new Map<Slot, Known>([
    ['x', linear(1, 0)],
    ['y', linear(0, 1)],
    ['cellX', FLAT],
    ['cellY', FLAT],
  ]);
  for (const [at, { lipschitz }] of fields.entries()) known.set(`field${at + 1}`, { slope: lipschitz });
  for (const [at, argument] of args.entries()) known.set(`k${at + 1}`, ofArgument(argument));
  const read = (slot: Slot) => known.get(slot) ?? ofArgument(slot as number);
  for (const step of steps) known.set(step.name, ofStep(step, step.operands.map(read)));
  const slope = stretchOf(results.map(read));
  // Rounded up to a few steps, so that leaves of about one slope share a frame. A turned unit line stays at 1.
  if (slope <= 1 + 1e-12) return 1;
  return slope < 1e9 ? 2 ** (Math.ceil(8 * Math.log2(slope)) / 8) : Infinity;
}
