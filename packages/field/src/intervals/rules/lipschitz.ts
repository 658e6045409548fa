// A kernel that declares how fast it changes is bounded from its value at the middle of the box. For a shape or a
// noise that is far cheaper than walking it, and tighter too.
import type { Kernel } from '../../graph/kernel.ts';
import { expressionsIn, findKernel, statementsIn } from '../../graph/traversal.ts';
import { isSingle, type Span, type SpanTape } from '../spans.ts';

/** A kernel of up to so many operations is walked as well. */
const SMALL = 20;

/** How many operations a kernel has, with its calls written out. */
function costOf(program: readonly Kernel[], { body }: Kernel): number {
  if (statementsIn(body).some(({ kind }) => kind === 'loop')) return Infinity;
  return expressionsIn(body).reduce(
    (sum, part) =>
      sum +
      (part.kind === 'call'
        ? costOf(program, findKernel(program, part.kernel))
        : Number(part.kind === 'operation')),
    0,
  );
}

/** `walk` gives the kernel's span for some operands, step by step. */
export function applyLipschitz(
  tape: SpanTape,
  program: readonly Kernel[],
  kernel: Kernel,
  operands: readonly Span[],
  walk: (operands: readonly Span[]) => Span,
): Span | undefined {
  const { op, precision } = tape;
  const { lipschitz } = kernel;
  if (lipschitz === undefined || operands.length < 2 || operands.slice(0, 2).every(isSingle))
    return undefined;
  const sides = operands.slice(0, 2).map((span) => tape.held(span, precision.factor / 2));
  const middle = sides.map(({ low, high }) => op('multiply', op('add', low, high), 0.5));
  const halves = sides.map(({ low, high }) => op('multiply', op('subtract', high, low), 0.5));
  const central = tape.held(walk([...middle.map((value) => tape.single(value)), ...operands.slice(2)]));
  const radius = tape.assume(op('hypot', ...halves), 0, precision.factor);
  // The kernel's own rounding is in proportion to the numbers that it works with.
  const size = op('add', op('abs', middle[0]), op('abs', middle[1]));
  const reach = op(
    'add',
    op('multiply', radius, 1 + precision.coarse),
    op('multiply', size, 4 * precision.rounding),
  );
  const grown = tape.padded({ ...central, isPoint: tape.false }, op('multiply', reach, lipschitz));
  const span = tape.outward(grown, 4 * precision.rounding);
  if (costOf(program, kernel) > SMALL) return span;
  const [plain, fault] = tape.caught(() => tape.finite(walk(operands)));
  return tape.clamped(
    span,
    op('choose', fault, span.low, plain.low),
    op('choose', fault, span.high, plain.high),
  );
}
