import type { Type } from '@isofield/field/internal/graph';
import type { Dialect } from '../dialect.ts';
import { atom, type Code, call, hasWord } from '../syntax.ts';
import { glsl } from './glsl.ts';

const WORDS = `fog fragment global group_uniforms instance light light_process process render_mode shader_type sky
  source_color start stencil_mode vertex`;

const HINTS = /^(hint_|filter_|repeat_(en|dis)able$|instance_index$|color_conversion_disabled$)/;

/** Derivatives are longer than four, and come in threes. Each three is a column of a square matrix. */
const sideFor = (size: number) => (size > 9 ? 4 : 3);

function declare(): Dialect {
  const type = (given: Type) =>
    typeof given === 'number' && given > 4 ? `mat${sideFor(given)}` : glsl.type(given);
  function vector(members: readonly Code[]): Code {
    if (members.length <= 4) return glsl.vector(members);
    const side = sideFor(members.length);
    const columnAt = (column: number) =>
      Array.from({ length: side }, (_, row) => (row < 3 && members[3 * column + row]) || atom('0.0'));
    return call(
      type(members.length),
      Array.from({ length: side }, (_, column) => glsl.vector(columnAt(column))),
    );
  }
  return {
    ...glsl,
    type,
    vector,
    splat: (size, scalar) => (size > 4 ? vector(Array(size).fill(scalar)) : glsl.splat(size, scalar)),
    element: (name, index) => `${name}[${Math.floor(index / 3)}].${'xyz'[index % 3]}`,
    head: (name, parameters, result) => `${type(result)} ${name}(${parameters})`,
    declare: (kind, name, given) =>
      typeof given === 'number' ? `${type(given)} ${name}` : glsl.declare(kind, name, given),
    uint: (value) => `${value}u`,
    table: (name, type, length) => [`const ${glsl.parameter(name, type)}[${length}] = {`, '};'],
    // Godot refuses a local that is named like an earlier uniform, and reads a later uniform in its place.
    // So every local ends in an underscore, which leaves `radius` to the user.
    spellLocal: (wanted) => glsl.spellLocal(wanted).replace(/_?$/, '_'),
    isFreeGlobal: (name) => glsl.isFreeGlobal(name) && !hasWord(WORDS, name) && !HINTS.test(name),
  };
}

export const godot = /* @__PURE__ */ declare();
