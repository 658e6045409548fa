// Writes the module through which paint reads its numbers. Only a shader for paint that varies has any slots.
import type { PlaceCode } from '@isofield/field/internal/graph';
import { SLOT_MARK } from '@isofield/scene/internal/program';
import { dispatcher } from './dispatcher.ts';
import type { Emitter } from './formulas.ts';

/** The call that runs a code on the entry at `at`, which holds the numbers of its taps and then its arguments. */
function callOf(name: string, { inputs, args, program }: PlaceCode): string {
  const taps = inputs - 2;
  const places = [
    'x',
    'y',
    ...Array.from({ length: taps }, (_, at) => `sampleTaps[u32(values[at + ${at}u])]`),
  ];
  const operands = [
    ...places.flatMap((input) => [`${input}.x`, `${input}.y`, `${input}.z`]),
    ...Array.from({ length: args }, (_, at) => `values[at + ${taps + at}u]`),
  ];
  const { result } = program[program.length - 1];
  const padding = ', 0.0'.repeat(4 - (typeof result === 'number' ? result : 1));
  return `Quad(vec4f(${name}(${operands.join(', ')})${padding}), at + ${taps + args}u)`;
}

/** The module for some codes, with room for as many fours of slots as `quads` says. */
export function numbersModule(codes: readonly PlaceCode[], quads: number, emitter?: Emitter): string {
  if (!emitter || codes.length === 0) return '#import fixed';
  const cases = codes.map((code, index) => {
    const { name, chunk } = emitter.paintKernel(code, `paint${index + 1}_`);
    return { number: index + 1, chunk, result: callOf(name, code) };
  });
  return [
    '#import formulas, slots',
    `const SLOT_QUADS = ${quads}u;`,
    `const SLOT_MARK = 0x1p${Math.log2(SLOT_MARK)}f;`,
    ...dispatcher('runPaintCode(kernel: u32, at: u32, x: vec3f, y: vec3f) -> Quad', cases),
  ].join('\n');
}
