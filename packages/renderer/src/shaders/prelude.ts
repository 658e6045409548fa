import { FAR } from '@isofield/field/internal/geometry';
import {
  Flag,
  FRAME,
  Input,
  type Layout,
  NONE,
  OPERATOR,
  PAINT,
  Role,
  RUN,
} from '@isofield/scene/internal/program';
import {
  ATLAS_SIDE,
  BLUR,
  BLUR_RUN,
  BLUR_WORKGROUP,
  KERNEL_BITS,
  LEVEL,
  SHADE_WORKGROUP,
  TAPE_REGISTERS,
  VIEW,
  WORKGROUP,
} from './layouts.ts';

export function struct(name: string, { members }: Layout): string {
  const lines = Object.entries(members).map(([member, type]) => `  ${member}: ${type},\n`);
  return `struct ${name} {\n${lines.join('')}}`;
}

function constants(prefix: string, values: Readonly<Record<string, number>>): string[] {
  const shout = (name: string) => name.replace(/[A-Z]/g, '_$&').toUpperCase();
  return Object.entries(values).map(([name, value]) => `const ${prefix}${shout(name)} = ${value}u;`);
}

/** The structs and constants that every pass shares with the JavaScript that feeds it. */
export function prelude(): string {
  return [
    ...Object.entries({
      Run: RUN,
      Operator: OPERATOR,
      Frame: FRAME,
      View: VIEW,
      Level: LEVEL,
      Blur: BLUR,
    }).map(([name, layout]) => struct(name, layout)),
    // An entry with `solid` set names a layer that fills the tile, in place of that layer's leaves.
    ...constants('', { none: NONE, solid: 2 ** 31, workgroup: WORKGROUP, kernelBits: KERNEL_BITS }),
    // The reach of an operator whose operands matter however far they are.
    'const ENDLESS = 3e38;',
    `const FAR = ${FAR.toExponential()};`,
    ...constants('ATLAS_', { side: ATLAS_SIDE }),
    ...constants('TAPE_', { registers: TAPE_REGISTERS }),
    ...constants('SHADE_', SHADE_WORKGROUP),
    ...constants('ROLE_', Role),
    ...constants('FLAG_', Flag),
    ...constants('INPUT_', Input),
    // These records stand among plain numbers, so their members are positions.
    ...constants('BLUR_', { ...BLUR.at, words: BLUR.words, workgroup: BLUR_WORKGROUP, run: BLUR_RUN }),
    ...constants('PAINT_', { ...PAINT.at, words: PAINT.words }),
  ].join('\n');
}
