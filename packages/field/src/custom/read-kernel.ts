// Reads a kernel from the way in which a scene file spells it. What it gives is well typed, ends, and is within
// `KERNEL_LIMITS`, so no back end checks it again.
import { membersOf, variable, vector } from '../graph/build.ts';
import type {
  Expression,
  Kernel,
  Loop,
  Member,
  Parameter,
  Statement,
  Type,
  Variable,
} from '../graph/kernel.ts';
import { KERNEL_LIMITS } from './data.ts';
import type { Part } from './part.ts';
import { type Callee, ExpressionReader, showType } from './read-expression.ts';

/** Up to here, an f32 holds every whole number. */
const LARGEST_COUNTER = 2 ** 24;

/** A derivative widens only the vectors that need it, so one vector is copied to another member by member. */
const stored = (value: Expression): Expression =>
  value.kind === 'variable' && typeof value.type === 'number' ? vector(membersOf(value)) : value;

/** Whether control can run off a block's end. */
function continues(block: readonly Statement[]): boolean {
  const last = block.at(-1);
  if (last?.kind === 'if') return continues(last.consequent) || continues(last.alternate);
  return !last || !['break', 'continue', 'return'].includes(last.kind);
}

/** Reads one function's statements. */
class FunctionReader extends ExpressionReader {
  result: Type | undefined;
  /** Every name so far, with its statement if it has one. */
  readonly #declared = new Map<string, { mutable: boolean } | undefined>();
  /** Those of the loops around this point. */
  readonly #counters = new Set<unknown>();

  declare(part: Part, type: Type): Variable {
    const name = part.name();
    if (this.#declared.has(name)) part.expected('a name that is new in its function');
    this.#declared.set(name, undefined);
    this.variables.set(name, variable(name, type));
    return variable(name, type);
  }

  block(part: Part, depth: number): Statement[] {
    const outer = this.variables.size;
    const block: Statement[] = [];
    const most = KERNEL_LIMITS.parts;
    for (const statement of part.items(`a list of at most ${most} statements`, 0, most)) {
      if (!continues(block)) statement.fail('can never run');
      block.push(this.#statement(statement, depth + 1));
    }
    for (const name of [...this.variables.keys()].slice(outer)) this.variables.delete(name);
    return block;
  }

  #statement(part: Part, depth: number): Statement {
    this.spend(part, depth);
    const [head] = part.items('a statement', 1, 6);
    switch (head.value) {
      case 'let': {
        const [, name, given] = part.items('["let", name, value]', 3);
        const value = stored(this.read(given, depth + 1));
        const statement = {
          kind: 'declare' as const,
          variable: this.declare(name, value.type),
          mutable: false,
          value,
        };
        this.#declared.set(statement.variable.name, statement);
        return statement;
      }
      case 'set': {
        const [, place, value] = part.items('["set", target, value]', 3);
        const isPlace = typeof place.value === 'string' || place.at(0).value === 'member';
        if (!isPlace || this.#counters.has(place.value))
          place.expected('a member or a variable, and no counter');
        const target = this.read(place, depth + 1) as Variable | Member;
        const declaration = this.#declared.get(target.name);
        if (declaration) declaration.mutable = true;
        return { kind: 'assign', target, value: stored(this.expect(value, depth + 1, target.type)) };
      }
      case 'if': {
        const [, test, ...blocks] = part.items('["if", condition, statements, statements?]', 3, 4);
        const condition = this.expect(test, depth + 1, 'bool');
        const [consequent, alternate = []] = blocks.map((block) => this.block(block, depth));
        return { kind: 'if', condition, consequent, alternate };
      }
      case 'for':
        return this.#loop(part, depth);
      case 'break':
      case 'continue':
        part.items(`["${head.value}"]`, 1);
        if (this.#counters.size === 0) part.fail('must be inside a loop');
        return { kind: head.value };
      case 'return': {
        const [, given] = part.items('["return", value]', 2);
        const value = this.result ? this.expect(given, depth + 1, this.result) : this.read(given, depth + 1);
        this.result = value.type;
        return { kind: 'return', value };
      }
      default:
        return head.expected('let, set, if, for, break, continue or return');
    }
  }

  #loop(part: Part, depth: number): Loop {
    const [, name, ...rest] = part.items('["for", counter, from, until, step, statements]', 6);
    const [from, until, step] = rest
      .slice(0, 3)
      .map((limit) => limit.number(-LARGEST_COUNTER, LARGEST_COUNTER, true));
    if (step === 0) rest[2].expected('a step other than 0');
    const { repeats } = this;
    this.repeats *= Math.max(1, Math.ceil((until - from) / step));
    // Even an empty body costs the counter's step.
    this.spend(part, depth);
    const counter = this.declare(name, 'float').name;
    this.#counters.add(counter);
    const body = this.block(rest[3], depth);
    this.#counters.delete(counter);
    this.variables.delete(counter);
    this.repeats = repeats;
    return { kind: 'loop', counter, from, until, step, body };
  }
}

function readFunction(part: Part, earlier: ReadonlyMap<unknown, Callee>): Callee {
  const reader = new FunctionReader(earlier);
  const most = KERNEL_LIMITS.parameters;
  const parameters = part
    .at('parameters')
    .items(`a list of at most ${most} parameters`, 0, most)
    .map((parameter): Parameter => {
      const [name, typed] = Array.isArray(parameter.value) ? parameter.items('[name, type]', 2) : [parameter];
      const type = typed
        ? ((['uint', 'bool'] as const).find((type) => type === typed.value) ??
          typed.expected('"uint" or "bool"'))
        : 'float';
      return { name: reader.declare(name, type).name, type };
    });
  const body = reader.block(part.at('body'), 0);
  const { result, calls, cost } = reader;
  if (continues(body) || !result) return part.at('body').fail('may end without returning a value');
  return {
    kernel: { name: part.at('name').name(), doc: '', exported: false, parameters, result, body },
    calls,
    ...cost,
  };
}

/** Reads a shape's kernel, which comes after the functions that it calls, and counts the steps that it can take. */
export function readKernel(data: Part): { kernels: Kernel[]; steps: number } {
  if (typeof data.value !== 'object') data.expected('the data that compileKernel gives');
  data.keys(['functions']);
  const most = KERNEL_LIMITS.functions;
  const functions = data.at('functions').items(`a list of 1 to ${most} functions`, 1, most);
  const read = new Map<unknown, Callee>();
  for (const part of functions) {
    part.keys(['name', 'parameters', 'body']);
    const name = part.at('name');
    if (read.has(name.name())) name.expected('a name that no other function has');
    read.set(name.value, readFunction(part, read));
  }
  const all = [...read.values()];
  const [last, { kernel, steps }] = [functions[all.length - 1], all[all.length - 1]];
  if (kernel.parameters.length < 2 || kernel.parameters.some(({ type }) => type !== 'float'))
    last.fail('must take x, y and any further floats');
  if (kernel.result !== 'float') last.fail(`must return a float, not a ${showType(kernel.result)}`);
  return { kernels: all.map((callee) => callee.kernel), steps };
}
