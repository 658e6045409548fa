// Runs kernels in a fragment shader: a row of pixels for each kernel, and a pixel for each row of its arguments.

import { withCallees } from '@isofield/compiler/internal/passes';
import { ShaderPrinter } from '@isofield/compiler/internal/shaders';
import { expect } from 'vitest';
import { disagreements, trialOf } from '../kernels/agreement.ts';
import { rowsFor } from '../kernels/inputs.ts';
import { loadLibrary, loadWithPaint } from '../kernels/library.ts';

const ROWS = 24;
const PER_SHADER = 8;
const AWKWARD = [-5.5, -3, -0.5, 0, 0.5 - 2 ** -25, 1.5, 2, 2.5];

/** The kernels that try where languages differ, on awkward numbers. */
export async function languageTrials() {
  const samples = await loadLibrary(new URL('../kernels/samples/', import.meta.url));
  const rows = AWKWARD.flatMap((a) => AWKWARD.map((b) => [a, b]));
  return samples.kernels
    .filter(({ exported }) => exported)
    .map((kernel) => trialOf(samples, { kernel, rows }));
}

/** Every kernel of the library, on rows at all scales. */
export async function libraryTrials() {
  const field = await loadWithPaint();
  const someRows = (kernel) => rowsFor(kernel).filter((_, at, all) => at % (all.length / ROWS + 1) === 0);
  return field.kernels
    .filter(({ exported }) => exported)
    .map((kernel) => trialOf(field, { kernel, rows: someRows(kernel) }));
}

/** A function of a job's number and the arguments, which come in as uniforms so that no compiler can fold them. */
function dispatcher(trials, count) {
  const inputs = Array.from({ length: count }, (_, at) => ({
    kind: 'variable',
    type: 'float',
    name: `input${at}`,
  }));
  const zero = { kind: 'literal', type: 'float', value: 0 };
  const apply = (operator, type, ...operands) => ({ kind: 'operation', type, operator, operands });
  const body = trials.map(({ kernel: { name, parameters, result } }, job) => {
    const operands = parameters.map(({ type }, at) =>
      type === 'float'
        ? inputs[at + 1]
        : type === 'bool'
          ? apply('notEqual', type, inputs[at + 1], zero)
          : apply('toUint', type, inputs[at + 1]),
    );
    const variable = { kind: 'variable', type: result, name: `result${job}` };
    const members =
      {
        float: [variable],
        uint: [apply('toFloat', 'float', variable)],
        bool: [apply('choose', 'float', variable, { ...zero, value: 1 }, zero)],
      }[result] ??
      Array.from({ length: result }, (_, index) => ({
        kind: 'member',
        type: 'float',
        name: variable.name,
        index,
      }));
    const consequent = [
      {
        kind: 'declare',
        variable,
        mutable: false,
        value: { kind: 'call', type: result, kernel: name, operands },
      },
      {
        kind: 'return',
        value: { kind: 'vector', type: 4, operands: [...members, zero, zero, zero].slice(0, 4) },
      },
    ];
    return {
      kind: 'if',
      condition: apply('equal', 'bool', inputs[0], { ...zero, value: job }),
      consequent,
      alternate: [],
    };
  });
  body.push({ kind: 'return', value: { kind: 'vector', type: 4, operands: [zero, zero, zero, zero] } });
  return { name: 'runJob', doc: '', exported: false, parameters: inputs, result: 4, body };
}

/**
 * Expects a language to agree with TypeScript. `run` gets the code of `runJob`, that call's arguments in terms of a
 * `row` of vec4 `rows`, and their floats, and gives four floats for each row.
 */
export async function expectAgreement(dialect, all, run) {
  const wrong = [];
  for (let first = 0; first < all.length; first += PER_SHADER) {
    const trials = all.slice(first, first + PER_SHADER);
    const quads = Math.ceil((1 + Math.max(...trials.map(({ kernel }) => kernel.parameters.length))) / 4);
    const kernels = withCallees([...trials[0].kernels, dispatcher(trials, 4 * quads)], ['runJob']);
    const rows = trials.flatMap(({ rows }, job) =>
      rows.map((row) => [job, ...row, ...Array(4 * quads).fill(0)].slice(0, 4 * quads)),
    );
    const operands = Array.from(
      { length: 4 * quads },
      (_, at) => `rows[${quads} * row + ${at >> 2}].${'xyzw'[at % 4]}`,
    );
    const code = new ShaderPrinter(dialect, kernels).link(['runJob']);
    const floats = [
      ...(await run({
        code,
        call: `runJob(${operands.join(', ')})`,
        quads: quads * rows.length,
        count: rows.length,
        floats: rows.flat(),
      })),
    ];
    for (const trial of trials) {
      expect(trial.rows.length, trial.kernel.name).toBeGreaterThan(4);
      wrong.push(
        ...disagreements(
          trial,
          trial.rows.map(() => floats.splice(0, 4)),
        ),
      );
    }
  }
  expect(wrong).toEqual([]);
}
