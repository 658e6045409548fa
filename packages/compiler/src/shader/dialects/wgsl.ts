import type { Type } from '@isofield/field/internal/graph';
import type { BuiltIn, Dialect } from '../dialect.ts';
import { binary, call, Level, spellHex, toIdentifier } from '../syntax.ts';
import { isFreeLocalName, isFreeWGSLName } from './wgsl-names.ts';

const RENAMED: Partial<Record<BuiltIn, string>> = {
  toFloat: 'f32',
  toUint: 'u32',
  bits: 'bitcast<u32>',
  changeAcross: 'dpdx',
  changeDown: 'dpdy',
};

function spellType(type: Type): string {
  if (typeof type === 'number') return type <= 4 ? `vec${type}f` : `array<f32, ${type}>`;
  return { float: 'f32', uint: 'u32', bool: 'bool' }[type];
}

export const wgsl: Dialect = {
  type: spellType,
  uint: spellHex,
  builtIn(name, operands) {
    if (name === 'choose') return call('select', operands.toReversed());
    if (name === 'remainderOfPositives') return binary('%', Level.product, operands[0], operands[1]);
    return call(RENAMED[name] ?? name, operands);
  },
  vector: (members) => call(spellType(members.length), members),
  splat: (size, scalar) => call(spellType(size), Array(size <= 4 ? 1 : size).fill(scalar)),
  element: (name, index) => `${name}[${index}]`,
  toIndex: (value) => call('i32', [value]),
  parameter: (name, type) => `${name}: ${spellType(type)}`,
  head: (name, parameters, result) => `fn ${name}(${parameters}) -> ${spellType(result)}`,
  declare: (kind, name) => `${kind === 'counter' ? 'var' : kind} ${name}`,
  table: (name, type, length) => [`const ${name} = array<${spellType(type)}, ${length}>(`, ');'],
  spellLocal: toIdentifier,
  isFreeLocal: isFreeLocalName,
  isFreeGlobal: isFreeWGSLName,
};
