// A kernel that declares how fast it changes is bounded from its value at the middle of the box. For a shape or a
// noise that is far cheaper than walking it, and tighter too.
import type { Expression, Kernel } from '../../graph/kernel.ts';
import { expressionsIn, statementsIn } from '../../graph/traversal.ts';
import { isSingle, LARGEST_FACTOR, type Span, type SpanTape } from '../spans.ts';

/** A kernel of up to so many parts, with no loop or call, is walked as well. */
const SMALL = 40;

/** The two numbers that a kernel's only result is clamped between, if it is. */
function finalClamp({ body }: Kernel): number[] | undefined {
  const [only, ...others] = statementsIn(body).filter((statement) => statement.kind === 'return');
  const { value } = only;
  let limits: Expression[] = [];
  if (value.kind === 'call' && value.kernel === 'clamp') limits = value.operands.slice(1);
  else if (value.kind === 'operation' && value.operator === 'min') {
    const [inner, most] = value.operands;
    if (inner.kind === 'operation' && inner.operator === 'max') limits = [inner.operands[1], most];
  }
  const numbers = limits.flatMap((limit) => (limit.kind === 'literal' ? limit.value : []));
  return others.length === 0 && numbers.length === 2 ? numbers : undefined;
}

function isSmall({ body }: Kernel): boolean {
  const parts = expressionsIn(body);
  const isCostly = parts.some((part) => part.kind === 'call' && part.kernel !== 'hypot');
  return parts.length <= SMALL && !isCostly && statementsIn(body).every(({ kind }) => kind !== 'loop');
}

/** `walk` gives the kernel's span for some operands, step by step. */
export function applyLipschitz(
  tape: SpanTape,
  kernel: Kernel,
  operands: readonly Span[],
  walk: (operands: readonly Span[]) => Span,
): Span | undefined {
  const { op, precision } = tape;
  const { lipschitz } = kernel;
  if (lipschitz === undefined || operands.length < 2 || operands.slice(0, 2).every(isSingle))
    return undefined;
  const sides = operands.slice(0, 2).map((span) => tape.held(span, LARGEST_FACTOR / 2));
  const middle = sides.map(({ low, high }) => op('multiply', op('add', low, high), 0.5));
  const halves = sides.map(({ low, high }) => op('multiply', op('subtract', high, low), 0.5));
  const central = tape.held(walk([...middle.map((value) => tape.single(value)), ...operands.slice(2)]));
  const radius = tape.assume(op('hypot', ...halves), 0, LARGEST_FACTOR);
  // The kernel's own rounding is in proportion to the numbers that it works with.
  const size = op('add', op('abs', middle[0]), op('abs', middle[1]));
  const reach = op(
    'add',
    op('multiply', radius, 1 + precision.coarse),
    op('multiply', size, 4 * precision.rounding),
  );
  const grown = tape.padded({ ...central, isPoint: tape.false }, op('multiply', reach, lipschitz));
  const span = tape.outward(grown, 4 * precision.rounding);
  const limits = finalClamp(kernel);
  if (limits) return tape.clamped(span, limits[0], limits[1]);
  if (!isSmall(kernel)) return span;
  const [plain, fault] = tape.caught(() => tape.finite(walk(operands)));
  return tape.clamped(
    span,
    op('choose', fault, span.low, plain.low),
    op('choose', fault, span.high, plain.high),
  );
}
