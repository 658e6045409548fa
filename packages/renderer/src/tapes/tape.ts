// Lists a formula's code as instructions over a few registers, as Fidget does. Each runs one *operation*: an operator or a
// kernel, with a certain pattern of operands that vary and that don't. So `x * x` and `x * k` keep their tighter intervals.
import {
  type Call,
  type Expression,
  findKernel,
  type Kernel,
  type Operation,
  type PlaceCode,
  variable,
  withCallees,
} from '@isofield/field/internal/graph';
import { TAPE_REGISTERS } from '../shaders/layouts.ts';

/** A number that is the same all over a leaf: one of its arguments by index, or −1 and a literal. */
type Constant = readonly [argument: number, literal: number];

export interface Instruction {
  /** The same for all instructions that can run the same code. */
  readonly key: string;
  readonly code: () => PlaceCode;
  to: number;
  inputs: number[];
  readonly constants: readonly Constant[];
}

/** The code that applies an operator or a kernel to some parameters, which are named `v` or `k` and a number. */
function codeOf(part: Operation | Call, names: readonly string[], program: readonly Kernel[]): PlaceCode {
  const distinct = [...new Set(names)];
  const [inputs, args] = ['v', 'k'].map((letter) => distinct.filter((name) => name[0] === letter));
  const main: Kernel = {
    name: 'operation',
    doc: '',
    exported: false,
    parameters: [...inputs, ...args].map((name) => ({ name, type: 'float' })),
    result: 'float',
    body: [{ kind: 'return', value: { ...part, operands: names.map((name) => variable(name)) } }],
  };
  const callees = part.kind === 'call' ? withCallees(program, [findKernel(program, part.kernel).name]) : [];
  return { program: [...callees, main], inputs: inputs.length, args: args.length };
}

/** The instructions, each with a register of its own after those of the inputs. Undefined if a step is not of plain numbers. */
function listInstructions({ program, inputs }: PlaceCode): Instruction[] | undefined {
  const { parameters, body } = program[program.length - 1];
  const instructions: Instruction[] = [];
  // A leaf's arguments are its tape, its taps, and then the code's own.
  const named = new Map<string, number | Constant>(
    parameters.map(({ name }, at) => [name, at < inputs ? at : [at - 1, 0]]),
  );
  let isPlain = true;

  function place(part: Expression): number | Constant {
    isPlain &&= part.type === 'float';
    if (part.kind === 'literal') return [-1, part.value];
    if (part.kind !== 'operation' && part.kind !== 'call')
      return named.get('name' in part ? part.name : '') ?? 0;
    const [registers, constants]: [number[], Constant[]] = [[], []];
    const names = part.operands.map(place).map((operand) => {
      if (typeof operand !== 'number') return `k${constants.push(operand)}`;
      return `v${registers.indexOf(operand) + 1 || registers.push(operand)}`;
    });
    const to = inputs + instructions.length;
    const key = `${part.kind === 'call' ? part.kernel : part.operator}(${names})`;
    instructions.push({ key, code: () => codeOf(part, names, program), to, inputs: registers, constants });
    return to;
  }

  let result: number | Constant = 0;
  for (const statement of body) {
    if (!('value' in statement) || !statement.value) return undefined;
    result = place(statement.value);
    if (statement.kind === 'declare') named.set(statement.variable.name, result);
  }
  return isPlain && result === instructions.at(-1)?.to ? instructions : undefined;
}

/** Uses each register again once its value has had its last reader. Says false if there are too few. */
function shareRegisters(instructions: readonly Instruction[], inputs: number): boolean {
  const lastReader = new Map(instructions.flatMap((reader) => reader.inputs.map((value) => [value, reader])));
  const registers = Array.from({ length: inputs }, (_, at) => at);
  const free = Array.from({ length: TAPE_REGISTERS - inputs }, (_, at) => TAPE_REGISTERS - 1 - at);
  for (const instruction of instructions) {
    for (const value of instruction.inputs)
      if (lastReader.get(value) === instruction) free.push(registers[value]);
    const to = free.pop();
    if (to === undefined) return false;
    instruction.inputs = instruction.inputs.map((value) => registers[value]);
    instruction.to = registers[instruction.to] = to;
  }
  return true;
}

const tapes = new WeakMap<PlaceCode, readonly Instruction[] | undefined>();

/** A formula's instructions, of which the last gives its value. Undefined if it can only be compiled. */
export function instructionsOf(code: PlaceCode): readonly Instruction[] | undefined {
  if (!tapes.has(code)) {
    const instructions = listInstructions(code);
    tapes.set(code, instructions && shareRegisters(instructions, code.inputs) ? instructions : undefined);
  }
  return tapes.get(code);
}
