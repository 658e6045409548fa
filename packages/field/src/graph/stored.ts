// Kernels as short text, for a build to store. It is their JSON, in which the commonest expressions are
// terms: a number, a variable's name, or a list of an operator and its operands.
import { literal, operation, variable } from './build.ts';
import type { Expression, Kernel } from './kernel.ts';
import type { Operator } from './operators.ts';

type Term = number | string | readonly [Operator, ...Term[]] | object;

function toTerm(part: Expression): Term {
  if (part.kind === 'operation') return [part.operator, ...part.operands.map(toTerm)];
  if (part.type !== 'float') return part;
  if (part.kind === 'literal' && !part.name) return part.value;
  return part.kind === 'variable' ? part.name : part;
}

function fromTerm(term: Term): Expression {
  if (typeof term !== 'object') return typeof term === 'number' ? literal(term) : variable(term);
  return Array.isArray(term) ? operation(term[0], ...term.slice(1).map(fromTerm)) : (term as Expression);
}

/** Changes the member of some JSON, if it is an expression or a list of them. */
function inExpressions<From>(
  holder: { kind?: string },
  key: string,
  value: From,
  change: (part: From) => unknown,
) {
  if (key === 'operands') return (value as From[]).map(change);
  return /^(value|condition|variable|target)$/.test(key) && holder.kind !== 'literal' ? change(value) : value;
}

/** Their comments are left out, unless `keepsProse` is set. */
export const storeKernels = (kernels: Kernel | readonly Kernel[], keepsProse = false): string =>
  JSON.stringify(kernels, function (key, value) {
    if (!keepsProse && (key === 'comment' || key === 'doc')) return key === 'doc' ? '' : undefined;
    return value === undefined ? value : inExpressions(this, key, value, toTerm);
  });

/** What `storeKernels` was given. */
export const loadKernels = <Stored extends Kernel | Kernel[]>(text: string): Stored =>
  JSON.parse(text, function (key, value) {
    return inExpressions(this, key, value, fromTerm);
  });
