import type { Kernel } from './kernel.ts';
import type { Operator } from './operators.ts';

/** The operator that a kernel is, if it only applies one to its parameters in order, as `fnAdd` does. */
export function soleOperator({ body: [first], parameters }: Kernel): Operator | undefined {
  if (first.kind !== 'return' || first.value.kind !== 'operation') return undefined;
  const { operator, operands } = first.value;
  const isInOrder = operands.every(
    (operand, at) => operand.kind === 'variable' && operand.name === parameters[at]?.name,
  );
  return isInOrder && operands.length === parameters.length ? operator : undefined;
}
