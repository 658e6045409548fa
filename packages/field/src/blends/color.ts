// Which of a blend's two operands gives the result its colour. Every back end that paints asks here.
import type { BlendDefinition } from '../tree/definition.ts';

/** The earlier operand always, the lower one, the higher one, or each as much as it moves the result. */
export const ColorRule = { earlier: 0, lower: 1, higher: -1, weighted: 2 } as const;

/** The rule of each family, where nothing rounds its corner. */
export const SHARP_COLOR_RULES: Readonly<Record<BlendDefinition['family'], number>> = {
  union: ColorRule.lower,
  intersect: ColorRule.higher,
  subtract: ColorRule.earlier,
  exclude: ColorRule.lower,
  mix: ColorRule.weighted,
};

export function colorRuleOf({ family, support }: BlendDefinition): number {
  const hasFillet = support > 0 && (family === 'union' || family === 'intersect');
  return hasFillet ? ColorRule.weighted : SHARP_COLOR_RULES[family];
}

/** Whether a blend has the colour of its first operand, whatever the others are. */
export const keepsColor = (blend: BlendDefinition): boolean => colorRuleOf(blend) === ColorRule.earlier;

/**
 * How much of a blend's colour the later operand `b` gives. `weight` is the blend's derivative by `b`. Any `ColorRule`
 * but the last is the sign under which the lower operand wins, and a tie goes to `a`.
 * @kernel
 */
export function colorShare(a: number, b: number, weight: number, rule: number): number {
  if (rule > 1) return weight;
  return rule * b < rule * a ? 1 : 0;
}
