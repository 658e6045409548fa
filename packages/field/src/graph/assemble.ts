// Turns the expression graph into a flat list of instructions over an array of registers. Every call of a kernel in
// the graph is written out, so running it needs no stack, and a shared part gets one register.
import type { Argument, Formula, Input } from './argument.ts';
import type { Expression, Kernel, Loop, Statement } from './kernel.ts';
import { type Operator, operators } from './operators.ts';

/** What an instruction does. The commonest operators have codes of their own, which saves a call. */
export const Code = {
  add: 0,
  subtract: 1,
  multiply: 2,
  copy: 3,
  jump: 4,
  jumpIfZero: 5,
  apply: 6,
  call: 7,
} as const;

export interface Instruction {
  readonly code: number;
  /** The register to write, or the instruction to jump to. */
  to: number;
  /** The registers to read. One that is missing is register 0, which stays 0. */
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly d: number;
  readonly e: number;
  /** Any after those. */
  readonly more: readonly number[] | undefined;
  readonly apply: Formula | undefined;
}

export interface Assembly {
  readonly instructions: readonly Instruction[];
  /** A kernel's parameters start at register 1. Each constant has a register of its own. */
  readonly registers: Float64Array;
  /** The registers to fill in before an argument is worked out. */
  readonly inputs: readonly { readonly input: Input; readonly register: number }[];
  /** The register of each argument, or of each member of the kernel's result. */
  readonly results: readonly number[];
}

/** One call of a kernel. A value is a list of registers: one, or one for each member of a vector. */
interface Scope {
  readonly variables: Map<unknown, number[]>;
  readonly result: number[];
  /** Jumps whose destinations are not known yet. */
  readonly jumps: Record<'return' | 'break' | 'continue', Instruction[]>;
}

const OWN_CODES: Partial<Record<Operator, number>> = /* @__PURE__ */ (() => ({
  add: Code.add,
  subtract: Code.subtract,
  multiply: Code.multiply,
}))();

/** What to run: the last of some kernels, or else some arguments. Parts of those with one identity run once. */
export interface Roots {
  readonly kernels?: readonly Kernel[];
  /** The function that a kernel was parsed from, if that can be called in its place. It is far quicker. */
  readonly nativeOf?: (kernel: Kernel) => Formula | undefined;
  readonly args?: readonly Argument[];
  readonly identify?: (part: Argument) => unknown;
}

export function assemble({ kernels = [], nativeOf, args = [], identify = (part) => part }: Roots): Assembly {
  const instructions: Instruction[] = [];
  const inputs: Assembly['inputs'][number][] = [];
  const registers = [0];
  const allocate = (value = 0) => registers.push(value) - 1;
  const allocateFor = (type: Expression['type']) =>
    Array.from({ length: Number(type) || 1 }, () => allocate());

  function emit(
    code: number,
    to: number,
    [a = 0, b = 0, c = 0, d = 0, e = 0, ...more]: number[] = [],
    apply?: Formula,
  ) {
    instructions.push({ code, to, a, b, c, d, e, more: more.length > 0 ? more : undefined, apply });
    return instructions[instructions.length - 1];
  }

  function operate(operator: Operator, operands: number[], to = allocate()): number {
    return emit(OWN_CODES[operator] ?? Code.apply, to, operands, operators[operator]).to;
  }

  function copy(from: number[], to = from.map(() => allocate())): number[] {
    for (const [index, register] of from.entries()) emit(Code.copy, to[index], [register]);
    return to;
  }

  function land(jumps: Instruction[]): void {
    for (const jump of jumps) jump.to = instructions.length;
  }

  function value(variables: Scope['variables'], part: Expression | Argument): number[] {
    if (typeof part === 'number') return [allocate(part)];
    if (part.kind === 'literal') return [allocate(part.value)];
    if (part.kind === 'variable' || part.kind === 'member') {
      const held = variables.get(part.name) as number[];
      return part.kind === 'member' ? [held[part.index]] : held;
    }
    // Only an argument's parts are sure to keep their values, since they read no variables.
    if (kernels.length > 0) return workOut(variables, part);
    const identity = identify(part as Argument);
    const result = variables.get(identity) ?? workOut(variables, part);
    variables.set(identity, result);
    return result;
  }

  function workOut(
    variables: Scope['variables'],
    part: Input | Extract<Expression | Argument, { operands: unknown }>,
  ): number[] {
    if (!('operands' in part)) {
      inputs.push({ input: part, register: registers.length });
      return [allocate()];
    }
    const operands = part.operands.flatMap((operand) => value(variables, operand));
    if (part.kind === 'operation') return [operate(part.operator, operands)];
    // Copied, because the members may come from the vector that they are about to overwrite.
    if (part.kind === 'vector') return copy(operands);
    const { kernel } = part;
    if (typeof kernel !== 'string') return [emit(Code.call, allocate(), operands, kernel).to];
    const callee = kernels.find(({ name }) => name === kernel) as Kernel;
    const native = nativeOf?.(callee);
    return native ? [emit(Code.apply, allocate(), operands, native).to] : call(callee, copy(operands));
  }

  function loop(scope: Scope, { counter: name, from, until, step, body }: Loop): void {
    const [counter] = copy([allocate(from)]);
    const inner: Scope = { ...scope, jumps: { ...scope.jumps, break: [], continue: [] } };
    scope.variables.set(name, [counter]);
    const start = instructions.length;
    const goesOn = operate(step > 0 ? 'less' : 'greater', [counter, allocate(until)]);
    inner.jumps.break.push(emit(Code.jumpIfZero, 0, [goesOn]));
    block(inner, body);
    land(inner.jumps.continue);
    operate('add', [counter, allocate(step)], counter);
    emit(Code.jump, start);
    land(inner.jumps.break);
  }

  function statement(scope: Scope, step: Statement): void {
    const { variables } = scope;
    if (step.kind === 'declare') {
      const held = allocateFor(step.variable.type);
      variables.set(
        step.variable.name,
        copy(step.value ? value(variables, step.value) : held.map(() => 0), held),
      );
    } else if (step.kind === 'assign') copy(value(variables, step.value), value(variables, step.target));
    else if (step.kind === 'loop') loop(scope, step);
    else if (step.kind === 'if') {
      const toAlternate = emit(Code.jumpIfZero, 0, value(variables, step.condition));
      block(scope, step.consequent);
      const toEnd = step.alternate.length > 0 ? [emit(Code.jump, 0)] : [];
      land([toAlternate]);
      block(scope, step.alternate);
      land(toEnd);
    } else {
      if (step.kind === 'return') copy(value(variables, step.value), scope.result);
      scope.jumps[step.kind].push(emit(Code.jump, 0));
    }
  }

  function block(scope: Scope, statements: readonly Statement[]): void {
    for (const step of statements) statement(scope, step);
  }

  function call({ parameters, result, body }: Kernel, given = parameters.map(() => allocate())): number[] {
    const scope: Scope = {
      variables: new Map(parameters.map(({ name }, index) => [name, [given[index]]])),
      result: allocateFor(result),
      jumps: { return: [], break: [], continue: [] },
    };
    block(scope, body);
    land(scope.jumps.return);
    return scope.result;
  }

  const known = new Map<unknown, number[]>();
  const results =
    kernels.length > 0 ? call(kernels[kernels.length - 1]) : args.flatMap((one) => value(known, one));
  return { instructions, registers: Float64Array.from(registers), inputs, results };
}
