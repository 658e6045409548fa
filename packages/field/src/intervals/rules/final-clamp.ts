import type { Expression, Kernel } from '../../graph/kernel.ts';
import { statementsIn } from '../../graph/traversal.ts';
import type { Span, SpanTape } from '../spans.ts';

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

/** A built-in kernel that ends in a clamp, as a noise does, is within it even where its steps seem to have a fault. */
export function withinFinalClamp(
  tape: SpanTape,
  kernel: Kernel,
  write: () => readonly Span[],
): readonly Span[] {
  const limits = kernel.exported ? finalClamp(kernel) : undefined;
  if (!limits) return write();
  const [least, most] = limits;
  const [span, fault] = tape.caught(() => tape.clamped(tape.finite(write()[0]), least, most));
  const isPoint = tape.all(span.isPoint, tape.op('not', fault));
  return [
    tape.span(tape.op('choose', fault, least, span.low), tape.op('choose', fault, most, span.high), isPoint),
  ];
}
