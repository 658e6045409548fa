import type { KernelData, KernelFunction, KernelTerm } from './data.ts';
import { OPERATORS, type Operator } from './operators.ts';

/** What an instruction does. The commonest operators have codes of their own, which saves a call. */
export const Code = { add: 0, subtract: 1, multiply: 2, copy: 3, jump: 4, jumpIfZero: 5, apply: 6 } as const;

/** One step over an array of registers. */
export interface Instruction {
  readonly code: number;
  /** The register to write, or the instruction to jump to. */
  to: number;
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly d: number;
  readonly apply: Operator['apply'] | undefined;
}

/** A kernel with every call written out, so that it needs no stack. */
export interface Assembly {
  readonly instructions: readonly Instruction[];
  /** Register 0 stays 0, and the parameters follow it. Each constant has one of its own. */
  readonly registers: Float64Array;
  readonly result: number;
}

type List = readonly KernelTerm[];

/** One call of a function. A value is a list of registers: one, or one for each member of a vector. */
interface Frame {
  readonly variables: Map<KernelTerm, number[]>;
  result?: number[];
  /** Jumps whose destinations are not known yet. */
  readonly jumps: Record<'return' | 'break' | 'continue', Instruction[]>;
}

const OWN_CODES = new Map<KernelTerm, number>([
  ['add', Code.add],
  ['subtract', Code.subtract],
  ['multiply', Code.multiply],
]);

/** Turns checked data into instructions. */
export function assemble({ functions }: KernelData): Assembly {
  const instructions: Instruction[] = [];
  const registers = [0];
  const allocate = (value = 0) => registers.push(value) - 1;

  function emit(
    code: number,
    to: number,
    [a = 0, b = 0, c = 0, d = 0]: number[] = [],
    apply?: Operator['apply'],
  ) {
    instructions.push({ code, to, a, b, c, d, apply });
    return instructions[instructions.length - 1];
  }

  function operate(operator: KernelTerm, operands: number[], to = allocate()): number {
    return emit(OWN_CODES.get(operator) ?? Code.apply, to, operands, OPERATORS.get(operator)?.apply).to;
  }

  function copy(from: number[], to = from.map(() => allocate())): number[] {
    for (const [index, register] of from.entries()) emit(Code.copy, to[index], [register]);
    return to;
  }

  function land(jumps: Instruction[]): void {
    for (const jump of jumps) jump.to = instructions.length;
  }

  function expression(frame: Frame, term: KernelTerm): number[] {
    if (typeof term === 'string') return frame.variables.get(term) as number[];
    if (typeof term !== 'object') return [allocate(Number(term))];
    const [head, ...rest] = term;
    const scalars = (terms: List) => terms.flatMap((operand) => expression(frame, operand));
    if (head === 'member') return [expression(frame, rest[0])[rest[1] as number]];
    // Copied, because the members may come from the vector that they are about to overwrite.
    if (head === 'vector') return copy(scalars(rest));
    if (head !== 'call') return [operate(head, scalars(rest))];
    return call(
      functions.find(({ name }) => name === rest[0]) as KernelFunction,
      copy(scalars(rest.slice(1))),
    );
  }

  function loop(frame: Frame, [name, ...rest]: List): void {
    const [from, until, step] = rest.slice(0, 3).map((limit) => allocate(limit as number));
    const [counter] = copy([from]);
    const inner: Frame = { ...frame, jumps: { ...frame.jumps, break: [], continue: [] } };
    frame.variables.set(name, [counter]);
    const start = instructions.length;
    const goesOn = operate(registers[step] > 0 ? 'less' : 'greater', [counter, until]);
    inner.jumps.break.push(emit(Code.jumpIfZero, 0, [goesOn]));
    block(inner, rest[3]);
    frame.result = inner.result;
    land(inner.jumps.continue);
    operate('add', [counter, step], counter);
    emit(Code.jump, start);
    land(inner.jumps.break);
  }

  function statement(frame: Frame, [head, ...rest]: List): void {
    if (head === 'let') frame.variables.set(rest[0], copy(expression(frame, rest[1])));
    else if (head === 'set') copy(expression(frame, rest[1]), expression(frame, rest[0]));
    else if (head === 'for') loop(frame, rest);
    else if (head === 'if') {
      const toAlternate = emit(Code.jumpIfZero, 0, expression(frame, rest[0]));
      block(frame, rest[1]);
      const toEnd = rest[2] ? [emit(Code.jump, 0)] : [];
      land([toAlternate]);
      block(frame, rest[2] ?? []);
      land(toEnd);
    } else {
      if (head === 'return') frame.result = copy(expression(frame, rest[0]), frame.result);
      frame.jumps[head as keyof Frame['jumps']].push(emit(Code.jump, 0));
    }
  }

  function block(frame: Frame, statements: KernelTerm): void {
    for (const step of statements as List) statement(frame, step as List);
  }

  function call({ parameters, body }: KernelFunction, inputs: number[]): number[] {
    const names = parameters.map((parameter) => (typeof parameter === 'string' ? parameter : parameter[0]));
    const variables = new Map<KernelTerm, number[]>(names.map((name, index) => [name, [inputs[index]]]));
    const frame: Frame = { variables, jumps: { return: [], break: [], continue: [] } };
    block(frame, body);
    land(frame.jumps.return);
    return frame.result as number[];
  }

  const kernel = functions[functions.length - 1];
  const [result] = call(
    kernel,
    kernel.parameters.map(() => allocate()),
  );
  return { instructions, registers: Float64Array.from(registers), result };
}
