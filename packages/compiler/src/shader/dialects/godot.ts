import type { Dialect } from '../dialect.ts';
import { hasWord } from '../syntax.ts';
import { glsl } from './glsl.ts';

const WORDS = `fog fragment global group_uniforms instance light light_process process render_mode shader_type sky
  source_color start stencil_mode vertex`;

const HINTS = /^(hint_|filter_|repeat_(en|dis)able$|instance_index$|color_conversion_disabled$)/;

function declare(): Dialect {
  return {
    ...glsl,
    uint: (value) => `${value}u`,
    table: (name, type, length) => [`const ${glsl.parameter(name, type)}[${length}] = {`, '};'],
    // Godot refuses a local that is named like an earlier uniform, and reads a later uniform in its place.
    // So every local ends in an underscore, which leaves `radius` to the user.
    spellLocal: (wanted) => glsl.spellLocal(wanted).replace(/_?$/, '_'),
    isFreeGlobal: (name) => glsl.isFreeGlobal(name) && !hasWord(WORDS, name) && !HINTS.test(name),
  };
}

export const godot = /* @__PURE__ */ declare();
