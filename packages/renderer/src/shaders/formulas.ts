// Writes the functions that run formulas by their kernels' numbers, for `formulas.wgsl` and `intervals.wgsl`.
import type { PlaceCode } from '@isofield/field/internal/graph';
import { isCustom, type Primitive } from '@isofield/field/internal/tree';
import { type InterpreterDefinition, isInterpreter, isTint } from '@isofield/scene/internal/program';
import { argumentUnits, type Case, dispatcher, leafArgument } from './dispatcher.ts';
import { once } from './once.ts';

/** What writes WGSL at run time. It is loaded only for a scene that needs it. */
export type Emitter = typeof import('@isofield/wgsl/internal/custom');

/** The kernel that runs formulas from their tapes, with the code of each operation that they use. */
export interface Interpreter extends InterpreterDefinition {
  readonly operations: ReadonlyMap<string, PlaceCode>;
}

/** Whether a kernel's WGSL is written at run time. */
export const isRunTime = (kernel: Primitive): boolean => 'code' in kernel || isCustom(kernel);

/** Whether the programs of these kernels have taps or feeds. */
export const hasFeeds = (kernels: readonly Primitive[]): boolean =>
  kernels.some((kernel) => isTint(kernel) || ('code' in kernel && kernel.code.inputs > 2));

/** Picks the code that a kernel has for some purpose, if it has any. */
type CodeOf = (kernel: Primitive) => PlaceCode | false;

export const valueCode: CodeOf = (kernel) => kernel.type === 'formula' && !isTint(kernel) && kernel.code;
const tintCode: CodeOf = (kernel) => isTint(kernel) && kernel.code;
const warpCode: CodeOf = (kernel) => kernel.type === 'formulaWarp' && kernel.code;
const warpXCode: CodeOf = (kernel) => kernel.type === 'formulaWarp' && kernel.axes[0];
const warpYCode: CodeOf = (kernel) => kernel.type === 'formulaWarp' && kernel.axes[1];

/** A leaf's range comes from intervals if it has no known slope. */
const boundedCode: CodeOf = (kernel) =>
  isCustom(kernel) && kernel.lipschitz === Infinity
    ? { program: kernel.program, inputs: 2, args: argumentUnits(kernel).length }
    : valueCode(kernel);

/** One way to run code: its parameters after the leaf, how it reads a tap, and the members of each input. */
interface Form {
  readonly parameters: string;
  readonly emit: 'dualKernel' | 'paintKernel' | 'intervalKernel';
  readonly tap: (number: string) => string;
  readonly members: readonly string[];
  /** Which point of a pixel it is at. */
  readonly point: string;
}

const DUAL: Form = {
  parameters: 'x: vec3f, y: vec3f, point: u32',
  emit: 'dualKernel',
  tap: (number) => `tapField(${number}, point)`,
  members: ['x', 'y', 'z'],
  point: 'point',
};

const INTERVAL: Form = {
  parameters: 'x: vec2f, y: vec2f',
  emit: 'intervalKernel',
  tap: (number) => `tapInterval(${number})`,
  members: ['x', 'y'],
  point: '0u',
};

/** What a call takes. A leaf's arguments start with the numbers of its taps. */
function operandsOf({ inputs, args }: PlaceCode, { tap, members }: Form): string[] {
  const own = Array.from({ length: inputs - 2 + args }, (_, at) => leafArgument(at));
  const given = ['x', 'y', ...own.splice(0, inputs - 2).map(tap)];
  return [...given.flatMap((input) => members.map((member) => `${input}.${member}`)), ...own];
}

/** A call of `tape.wgsl`, and what that needs. */
function interpreterCase({ operations }: Interpreter, form: Form, emitter: Emitter): Omit<Case, 'number'> {
  const { members, tap, point } = form;
  const type = `vec${members.length}f`;
  const cases = [...operations.values()].map((code, number) => {
    const { name, chunk } = emitter[form.emit](code, `operation${number}_`);
    const inputs = Array.from({ length: code.inputs }, (_, at) =>
      members.map((member) => `tapeInput(at + ${at}u).${member}`),
    );
    const constants = Array.from(
      { length: code.args },
      (_, at) => `tapeConstant(leaf, at + ${code.inputs + 2 * at}u)`,
    );
    return { number, chunk, result: `${name}(${[...inputs.flat(), ...constants]})` };
  });
  const chunk = [
    `#import tape(${type})`,
    `fn tapeTap(tap: f32, point: u32) -> ${type} {\n  return ${tap('tap')};\n}`,
    ...dispatcher(`operate(kernel: u32, leaf: u32, at: u32) -> ${type}`, cases),
  ].join('\n');
  return { chunk, result: `runTape(leaf, x, y, ${point})` };
}

/** Functions that tell these kernels from the others. Where there are none, a shader's compiler drops all that they guard. */
export function formulaTests(kernels: readonly Primitive[]): string[] {
  const test = (name: string, codeOf: CodeOf) => {
    const cases = kernels.flatMap((kernel, at) => (codeOf(kernel) ? { number: at + 1, result: 'true' } : []));
    return dispatcher(`${name}(kernel: u32) -> bool`, cases, 'false');
  };
  return [
    `const HAS_INTERVALS = ${kernels.some((kernel) => boundedCode(kernel) || warpCode(kernel))};`,
    ...test('isFormula', valueCode),
    ...test('isTint', tintCode),
    ...test('isFormulaWarp', warpCode),
    ...test('hasInterval', boundedCode),
  ];
}

/** The modules that evaluate the formulas among some kernels: at a point, and over a box. */
export function formulaModules(kernels: readonly Primitive[], emitter: Emitter | undefined) {
  const write = (name: string, form: Form, codeOf: CodeOf, result = 'vec3f') => {
    const cases = kernels.flatMap((kernel, at) => {
      const code = codeOf(kernel);
      if (!code || !emitter) return [];
      if (isInterpreter(kernel))
        return { number: at + 1, ...interpreterCase(kernel as Interpreter, form, emitter) };
      const emitted = emitter[form.emit](code, `${name}${at + 1}_`);
      return { number: at + 1, chunk: emitted.chunk, result: `${emitted.name}(${operandsOf(code, form)})` };
    });
    return dispatcher(`${name}(kernel: u32, leaf: u32, ${form.parameters}) -> ${result}`, cases).join('\n');
  };
  return {
    formulaDuals: once(() =>
      [
        write('formulaDual', DUAL, valueCode),
        write('tintKernel', { ...DUAL, emit: 'paintKernel' }, tintCode, 'vec4f'),
        write('warpDualX', DUAL, warpXCode),
        write('warpDualY', DUAL, warpYCode),
      ].join('\n'),
    ),
    formulaIntervals: once(() =>
      [
        write('leafInterval', INTERVAL, boundedCode, 'vec2f'),
        write('warpIntervals', INTERVAL, warpCode, 'vec4f'),
      ].join('\n'),
    ),
  };
}
