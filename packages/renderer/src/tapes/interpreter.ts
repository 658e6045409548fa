// A driver takes far too long over thousands of lines of formulas, so those are kept as data. A shader then holds each
// operation that they use once, and `tape.wgsl` runs them.
import { MAX_FIELD_INPUTS, type PlaceCode } from '@isofield/field/internal/graph';
import type { Primitive } from '@isofield/field/internal/tree';
import { isInterpreter } from '@isofield/scene/internal/program';
import { type Interpreter, valueCode } from '../shaders/formulas.ts';
import { instructionsOf } from './tape.ts';

function createInterpreter(operations: ReadonlyMap<string, PlaceCode>): Interpreter {
  const numbers = new Map([...operations.keys()].map((key, number) => [key, number]));
  const tapes = new WeakMap<PlaceCode, Float32Array>();

  /** As `tape.wgsl` describes. */
  function write(code: PlaceCode): Float32Array {
    const words = (instructionsOf(code) ?? []).flatMap(({ key, to, inputs, constants }) => {
      const operands = [...inputs, ...constants.flat()];
      return [numbers.get(key) as number, to, operands.length, ...operands];
    });
    return Float32Array.from([code.inputs - 2, words.length].concat(words));
  }

  function tapeOf(code: PlaceCode): Float32Array {
    const tape = tapes.get(code) ?? write(code);
    tapes.set(code, tape);
    return tape;
  }

  const code: PlaceCode = { program: [], inputs: 2 + MAX_FIELD_INPUTS, args: 0 };
  return { type: 'formula', name: 'interpreter', options: {}, code, operations, tapeOf } as Interpreter;
}

/** Some kernels, with one interpreter in the place of all that it can run. It is one of those `known` if any will do. */
export function withInterpreter(kernels: readonly Primitive[], known: readonly Primitive[]): Primitive[] {
  const instructionsFor = (kernel: Primitive) => {
    const code = valueCode(kernel);
    return (code && instructionsOf(code)) || [];
  };
  const needed = [...new Map(kernels.flatMap(instructionsFor).map(({ key, code }) => [key, code]))];
  const compiled = kernels.filter((kernel) => instructionsFor(kernel).length === 0);
  if (needed.length === 0) return compiled;
  const suits = (kernel: Primitive) =>
    isInterpreter(kernel) && needed.every(([key]) => (kernel as Interpreter).operations.has(key));
  return [
    ...compiled,
    known.find(suits) ?? createInterpreter(new Map(needed.map(([key, code]) => [key, code()]))),
  ];
}
