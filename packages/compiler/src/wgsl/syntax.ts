import type { ScalarType, Type } from '../ir/kernel.ts';

/** How tightly a piece of code binds, loosest first. */
export const Level = {
  or: 0,
  and: 1,
  comparison: 2,
  bitwise: 3,
  sum: 4,
  product: 5,
  unary: 6,
  atom: 7,
} as const;

/** The text of an expression, with what decides whether it needs parentheses. */
export interface Code {
  text: string;
  level: number;
}

export const atom = (text: string): Code => ({ text, level: Level.atom });

const atLeast = (level: number, code: Code) => (code.level >= level ? code.text : `(${code.text})`);

export function unary(symbol: string, operand: Code): Code {
  return { text: symbol + atLeast(Level.atom, operand), level: Level.unary };
}

export function binary(symbol: string, level: number, left: Code, right: Code): Code {
  // WGSL gives bitwise operators no precedence, lets no comparison chain, and will not mix && with ||.
  let least = [level, level + 1];
  if (level === Level.bitwise) least = [Level.unary, Level.unary];
  else if (level === Level.comparison) least = [Level.sum, Level.sum];
  else if (level < Level.comparison)
    least = [left.level === level ? level : Level.comparison, Level.comparison];
  return { text: `${atLeast(least[0], left)} ${symbol} ${atLeast(least[1], right)}`, level };
}

export function call(name: string, operands: readonly Code[]): Code {
  // `f(a < b, c > d)` would be read as a template.
  const mayOpenTemplate = ({ text, level }: Code, index: number) =>
    level <= Level.comparison && text.includes(' < ') && index < operands.length - 1;
  return atom(
    `${name}(${operands.map((code, i) => (mayOpenTemplate(code, i) ? `(${code.text})` : code.text)).join(', ')})`,
  );
}

export function spellType(type: Type): string {
  if (typeof type === 'number') return type <= 4 ? `vec${type}f` : `array<f32, ${type}>`;
  return { float: 'f32', uint: 'u32', bool: 'bool' }[type];
}

/** A number as a WGSL float literal. */
export function floatToWGSL(value: number): string {
  const text = Math.abs(value) >= 1e6 && value % 1e3 === 0 ? value.toExponential() : String(value);
  return /[.e]/.test(text) ? text.replace('e+', 'e') : `${text}.0`;
}

export function spellLiteral(value: number, type: ScalarType): Code {
  if (type === 'bool') return atom(String(value !== 0));
  if (type === 'uint') return atom(value < 256 ? `${value}u` : `0x${value.toString(16)}u`);
  return { text: floatToWGSL(value), level: value < 0 ? Level.unary : Level.atom };
}

/** Text as comment lines. Everything that WGSL takes for a line break starts a new one. */
export function spellComment(text: string | undefined): string[] {
  const lines = text ? text.replaceAll('\0', '').split(/\r\n|[\n\v\f\r\u0085\u2028\u2029]/) : [];
  return lines.map((line) => `// ${line}`.trimEnd());
}
