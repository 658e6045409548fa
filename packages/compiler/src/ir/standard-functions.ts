import type { Expression, Kernel } from '@isofield/field/internal/graph';

/** The functions that every shader language has, with the formula that a kernel must follow to count as one. */
const FORMULAS = {
  clamp: 'min(max($0,$1),$2)',
  mix: 'add($0,multiply(subtract($1,$0),$2))',
  hypot: 'sqrt(add(multiply($0,$0),multiply($1,$1)))',
  fract: 'subtract($0,floor($0))',
  smoothstep: 'multiply(multiply(t,t),subtract(3,multiply(2,t)))'.replace(
    /\bt\b/g,
    () => 'clamp(divide(subtract($2,$0),subtract($1,$0)),0,1)',
  ),
};

/** The same functions as source, which a user's kernel may call without importing them. */
export const STANDARD_SOURCE = `
export function clamp(value: number, low: number, high: number) { return Math.min(Math.max(value, low), high); }
export function mix(a: number, b: number, t: number) { return a + (b - a) * t; }
export function hypot(x: number, y: number) { return Math.sqrt(x * x + y * y); }
export function fract(value: number) { return value - Math.floor(value); }
export function smoothstep(low: number, high: number, value: number) {
  const t = clamp((value - low) / (high - low), 0, 1);
  return t * t * (3 - 2 * t);
}`;

export type StandardFunction = keyof typeof FORMULAS;

/** The standard function that a kernel is, judged by its formula and not by its name alone. */
export function asStandardFunction(kernels: readonly Kernel[], name: string): StandardFunction | undefined {
  const kernel = Object.hasOwn(FORMULAS, name) && kernels.find((candidate) => candidate.name === name);
  if (!kernel || kernel.parameters.some(({ vector }) => vector)) return undefined;
  const terms = new Map(kernel.parameters.map((parameter, index) => [parameter.name, `$${index}`]));

  function spell(expression: Expression): string {
    if (expression.kind === 'literal') return String(expression.value);
    if (expression.kind === 'variable') return terms.get(expression.name) ?? '?';
    if (expression.kind !== 'operation' && expression.kind !== 'call') return '?';
    const head =
      expression.kind === 'call' ? asStandardFunction(kernels, expression.kernel) : expression.operator;
    return `${head}(${expression.operands.map(spell)})`;
  }

  const [first, second] = kernel.body;
  const hasLocal = first.kind === 'declare' && first.value;
  if (hasLocal) terms.set(first.variable.name, spell(hasLocal));
  const last = hasLocal ? second : first;
  const standard = name as StandardFunction;
  const formula = FORMULAS[standard];
  const isUsed = (_: unknown, index: number) => formula.includes(`$${index}`);
  return last.kind === 'return' && spell(last.value) === formula && kernel.parameters.every(isUsed)
    ? standard
    : undefined;
}
