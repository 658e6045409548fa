/** How tightly a piece of code binds, loosest first. */
export const Level = {
  ternary: -1,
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
  /** Its parts, if it is a call, so that a long one can be wrapped. */
  call?: { name: string; operands: string[] };
}

export const atom = (text: string): Code => ({ text, level: Level.atom });

const atLeast = (level: number, code: Code) => (code.level >= level ? code.text : `(${code.text})`);

export function unary(symbol: string, operand: Code): Code {
  return { text: symbol + atLeast(Level.atom, operand), level: Level.unary };
}

export function binary(symbol: string, level: number, left: Code, right: Code): Code {
  // The strictest rules serve all languages.
  // WGSL gives bitwise operators no precedence, lets no comparison chain, and will not mix && with ||.
  let least = [level, level + 1];
  if (level === Level.bitwise) least = [Level.unary, Level.unary];
  else if (level === Level.comparison) least = [Level.sum, Level.sum];
  else if (level < Level.comparison)
    least = [left.level === level ? level : Level.comparison, Level.comparison];
  return { text: `${atLeast(least[0], left)} ${symbol} ${atLeast(least[1], right)}`, level };
}

export function call(name: string, operands: readonly Code[]): Code {
  // WGSL would read `f(a < b, c > d)` as a template.
  const mayOpenTemplate = ({ text, level }: Code, index: number) =>
    level >= Level.or && level <= Level.comparison && text.includes(' < ') && index < operands.length - 1;
  const texts = operands.map((code, index) => (mayOpenTemplate(code, index) ? `(${code.text})` : code.text));
  return { ...atom(`${name}(${texts.join(', ')})`), call: { name, operands: texts } };
}

export function ternary([condition, whenTrue, whenFalse]: readonly Code[]): Code {
  const part = (code: Code) => atLeast(Level.or, code);
  return { text: `${part(condition)} ? ${part(whenTrue)} : ${part(whenFalse)}`, level: Level.ternary };
}

/** A number as a float literal. */
export function spellFloat(value: number): string {
  const text = Math.abs(value) >= 1e6 && value % 1e3 === 0 ? value.toExponential() : String(value);
  return /[.e]/.test(text) ? text.replace('e+', 'e') : `${text}.0`;
}

/** The number of fewest digits that is the same f32. */
export function shortestFloat(value: number): number {
  const wanted = Math.fround(value);
  if (Number.isInteger(wanted) && Math.abs(wanted) < 2 ** 24) return wanted;
  let digits = 1;
  while (digits < 9 && Math.fround(Number(wanted.toPrecision(digits))) !== wanted) digits++;
  return Number(wanted.toPrecision(digits));
}

export const spellHex = (value: number): string => (value < 256 ? `${value}u` : `0x${value.toString(16)}u`);

/**
 * Text as comment lines. Everything that any language takes for a line break starts a new one, and no line ends in a
 * backslash, with which a preprocessor would join it to the next.
 */
export function spellComment(text: string | undefined): string[] {
  const lines = text ? text.replaceAll('\0', '').split(/\r\n|[\n\v\f\r\u0085\u2028\u2029]/) : [];
  return lines.map((line) => `// ${line}`.trimEnd().replace(/\\$/, '\\.'));
}

/** The nearest ASCII identifier to any text. */
export function toIdentifier(text: string): string {
  const word = text.replace(/[\W_]+/g, '_').replace(/^_/, '');
  return /^[a-z]/i.test(word) ? word : `v${word}`;
}

const wordsOfLists = new Map<string, ReadonlySet<string>>();

/** Whether a list that is written with spaces between its words holds one. */
export function hasWord(list: string, word: string): boolean {
  const words = wordsOfLists.get(list) ?? new Set(list.split(/\s+/));
  wordsOfLists.set(list, words);
  return words.has(word);
}
