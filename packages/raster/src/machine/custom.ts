// A user's shape is compiled as the built-in ones are, but at run time: its kernel and that kernel's derivative go into
// the templates of `kernels/nodes.ts`. Where no WebAssembly can be made of the result, the interpreter runs it.
import { differentiate, expressionsIn, withPrefix } from '@isofield/compiler/internal/passes';
import { emitSIMD } from '@isofield/compiler/internal/simd';
import { FAR } from '@isofield/field/internal/geometry';
import {
  callKernel,
  type Expression,
  guarded,
  Interpreter,
  type Kernel,
  literal,
  membersOf,
  operation as op,
  variable,
  vector,
} from '@isofield/field/internal/graph';
import { alignedValue, placedDual } from '../generated/placing.ts';
import { type CustomKernel, Leaf } from '../program/resolved.ts';
import type { Batch, NodeBatches, StartModule } from './batch.ts';
import { PLANE } from './memory.ts';
import { instantiate } from './templates.ts';

/** Each of these is compiled as a series, at each use. More of them than this would take over a second to compile. */
const SERIES = new Set([
  'sin',
  'cos',
  'tan',
  'asin',
  'acos',
  'atan',
  'atan2',
  'exp',
  'log',
  'log2',
  'pow',
  'cbrt',
]);
const MOST_SERIES = 64;

const last = (kernels: readonly Kernel[]) => kernels[kernels.length - 1];

/** The same as `guarded`, but a result that needs no guard skips it. Its loop would cost more than a circle does. */
function guardedIfNeeded(kernels: readonly Kernel[]): Kernel[] {
  const all = guarded(kernels);
  const [kernel, guard] = [last(kernels), last(all)];
  const given = kernel.parameters.map(({ name, type }) => variable(name, type));
  const result = variable('first result', kernel.result);
  const size = membersOf(result)
    .map((member) => op('abs', member))
    .reduce((sum, next) => op('add', sum, next));
  const body: Kernel['body'] = [
    { kind: 'declare', variable: result, mutable: false, value: callKernel(kernel, given) },
    {
      kind: 'if',
      condition: op('less', size, literal(FAR)),
      consequent: [{ kind: 'return', value: result }],
      alternate: [{ kind: 'return', value: callKernel(guard, given) }],
    },
  ];
  return [...all, { ...guard, name: `${guard.name} if needed`, body }];
}

/** How far aside slopes are taken along x and along y, as a share of the point's size: just over an f32's least step. */
const ASIDE = [2e-7, 1.3e-7];

/**
 * A kernel's value, and its slopes a hair aside. Pixels often lie right on a kink, where two terms of a formula may each
 * add the same slope.
 */
function withSlopes(program: readonly Kernel[]): Kernel[] {
  const value = last(guarded(program));
  const duals = guarded(differentiate(program, last(program).name).kernels);
  const given = value.parameters.map(({ name }) => variable(name));
  const size = op('add', op('abs', given[0]), op('abs', given[1]));
  const aside = given.map((own, at) =>
    at < 2 ? op('add', own, op('multiply', size, literal(ASIDE[at]))) : own,
  );
  const dual = variable('dual aside', 3);
  const body: Kernel['body'] = [
    { kind: 'declare', variable: dual, mutable: false, value: callKernel(last(duals), aside) },
    { kind: 'return', value: vector([callKernel(value, given), ...membersOf(dual).slice(1)]) },
  ];
  return [...duals, value, { ...last(duals), name: `${value.name} with slopes`, body }];
}

/** The kernels of one of a shape's batches. The last takes a point, and then what `Leaf` holds from `origin` on. */
function placed({ program, weight }: CustomKernel, form: keyof NodeBatches): Kernel[] {
  // The shortcut doubles the code, and would save a long kernel next to nothing.
  const ofValue = () => (weight === 1 ? guardedIfNeeded(program) : guarded(program));
  const shape = withPrefix(form === 'value' ? ofValue() : withSlopes(program), 'own ');
  const [template, placeholder] = form === 'value' ? [alignedValue, 'shapeValue'] : [placedDual, 'shapeDual'];
  return [...shape, ...template, instantiate(last(template), placeholder, last(shape))];
}

/** The operators of a shape's kernel, with each call written out. */
function operatorsOf({ program }: CustomKernel): string[] {
  const found = new Map<string, string[]>();
  for (const { name, body } of program) {
    const used = expressionsIn(body).flatMap((part) => {
      if (part.kind === 'call') return found.get(part.kernel) ?? [];
      // A small fixed power is only a product.
      const isProduct =
        part.kind === 'operation' && part.operator === 'pow' && isSmallPower(part.operands[1]);
      return part.kind === 'operation' && !isProduct ? part.operator : [];
    });
    found.set(name, used);
  }
  return found.get(last(program).name) as string[];
}

const isSmallPower = (power: Expression) =>
  power.kind === 'literal' && [0.5, 1, 2, 3, 4].includes(power.value);

/**
 * `exp` and `pow` soon leave the range of an f32, as in an exponential smooth minimum. The guard then gives a value
 * that is far away, and those lanes are worked out again in f64.
 */
function withFallback(quick: Batch, exact: Batch, floats: Float32Array): Batch {
  return (count, out, points, uniforms) => {
    quick(count, out, points, uniforms);
    const far = (FAR / 2) * Math.abs(floats[uniforms + Leaf.scale - Leaf.origin]);
    for (let lane = 0; lane < count; lane++)
      if (Math.abs(floats[out + lane]) >= far) exact(1, out + lane, points + lane, uniforms);
  };
}

function compiled(kernels: readonly Kernel[], start: StartModule): Batch | undefined {
  const kernel = last(kernels).name;
  try {
    return start(
      emitSIMD(kernels, [
        { name: 'run', kernel, planes: [2], uniforms: 'memory', stride: PLANE, keepsNaN: true },
      ]),
    ).run;
  } catch (error) {
    // Too large: for the stack, for what a browser's main thread may compile synchronously, or for one function.
    if (error instanceof RangeError || error instanceof WebAssembly.CompileError) return undefined;
    throw error;
  }
}

function interpreted(kernels: readonly Kernel[], floats: Float32Array): Batch {
  const interpreter = new Interpreter({ kernels });
  const { parameters, result } = last(kernels);
  const members = typeof result === 'number' ? result : 1;
  const numbers = parameters.map(() => 0);
  return (count, out, points, uniforms) => {
    for (let at = 2; at < numbers.length; at++) numbers[at] = floats[uniforms + at - 2];
    for (let lane = 0; lane < count; lane++) {
      numbers[0] = floats[points + lane];
      numbers[1] = floats[points + PLANE + lane];
      interpreter.call(numbers);
      for (let at = 0; at < members; at++) floats[out + at * PLANE + lane] = interpreter.member(at);
    }
  };
}

/** The batches of a user's shape. Each is made when it is first run, since a grid of values needs no derivative. */
export function customBatches(custom: CustomKernel, floats: Float32Array, start?: StartModule): NodeBatches {
  const firstRun =
    (form: keyof NodeBatches): Batch =>
    (...addresses) => {
      const kernels = placed(custom, form);
      const operators = operatorsOf(custom);
      const isShort = operators.filter((operator) => SERIES.has(operator)).length <= MOST_SERIES;
      const quick = start && isShort ? compiled(kernels, start) : undefined;
      const mayOverflow = operators.includes('exp') || operators.includes('pow');
      if (!quick) batches[form] = interpreted(kernels, floats);
      else batches[form] = mayOverflow ? withFallback(quick, interpreted(kernels, floats), floats) : quick;
      batches[form](...addresses);
    };
  const batches = { value: firstRun('value'), dual: firstRun('dual') };
  return batches;
}
