import type { Type } from '@isofield/field/internal/graph';
import type { BuiltIn, Dialect } from '../dialect.ts';
import { call, hasWord, spellHex, ternary, toIdentifier } from '../syntax.ts';

/** What tells one language with C's syntax from another. */
export interface Vocabulary {
  readonly vector: (size: number) => string;
  readonly renamed: Partial<Record<BuiltIn, string>>;
  /** Keywords and built-in functions, with spaces between them. */
  readonly words: string;
  /** Families of types and built-ins. */
  readonly families: RegExp;
}

/** What GLSL, HLSL and Godot all have, or pass on to a compiler that has. */
const SHARED_WORDS = `abs acos acosh all any asin asinh asm atan atanh bool break case ceil centroid clamp class const
  continue cos cosh cross default defined degrees determinant discard distance do dot double else enum exp exp2 extern
  faceforward false float floor fma for frexp fwidth goto half if in inline inout int interface isinf isnan ldexp length
  log log2 long main max min modf namespace noperspective normalize out pow precise public radians reflect refract
  return round sample sampler saturate shared short sign sin sinh sizeof smoothstep sqrt static step struct switch tan
  tanh template texture this transpose true trunc typedef uint uniform union unsigned using void volatile while`;

/** Engines define macros by the hundred, all in capitals. So `LEAST_SPAN` becomes `kLeastSpan`. */
function clearOfMacros(name: string): string {
  if (/[a-z]/.test(name)) return name;
  return `k${name.toLowerCase().replace(/(?:^|_)(.)/g, (_, first) => first.toUpperCase())}`;
}

export function cFamily({ vector, renamed, words, families }: Vocabulary): Dialect {
  const spellType = (type: Type) => (typeof type === 'number' ? vector(type) : type);
  const parameter = (name: string, type: Type) => `${spellType(type)} ${name}`;
  const isFree = (name: string) =>
    /[a-z]/.test(name) && !hasWord(SHARED_WORDS, name) && !hasWord(words, name) && !families.test(name);
  const names: Vocabulary['renamed'] = { toFloat: 'float', toUint: 'uint', ...renamed };
  return {
    type: spellType,
    uint: spellHex,
    builtIn: (name, operands) =>
      name === 'choose' ? ternary(operands) : call(names[name] ?? name, operands),
    vector: (members) => call(vector(members.length), members),
    splat: (size, scalar) => call(vector(size), Array(size <= 4 ? 1 : size).fill(scalar)),
    element: (name, index) => `${name}[${index}]`,
    toIndex: (value) => call('int', [value]),
    parameter,
    head: (name, parameters, result) => `${spellType(result)} ${name}(${parameters})`,
    declare: (kind, name, type) =>
      kind === 'counter' ? `int ${name}` : `${kind === 'const' ? 'const ' : ''}${parameter(name, type)}`,
    table: (name, type, length) => [`const ${parameter(name, type)}[${length}] = {`, '};'],
    // No number after such a start would free the name.
    spellLocal: (wanted) => clearOfMacros(toIdentifier(wanted)).replace(/^(gl|webgl|unity)_/i, '$1'),
    isFreeLocal: isFree,
    isFreeGlobal: (name) => name === toIdentifier(name) && isFree(name),
  };
}
