import { ExpressionChecker, type Signature, showType, type Type } from './check-expression.ts';
import { KERNEL_LIMITS } from './data.ts';
import type { ScalarType } from './operators.ts';
import type { Part } from './part.ts';

/** Up to here, an f32 holds every whole number. */
const LARGEST_COUNTER = 2 ** 24;

/** Checks one function's statements. */
class FunctionChecker extends ExpressionChecker {
  gives: Type | undefined;
  readonly #declared = new Set<string>();
  /** Those of the loops around this point. */
  readonly #counters = new Set<unknown>();

  declare(part: Part, type: Type): void {
    const name = part.name();
    if (this.#declared.has(name)) part.expected('a name that is new in its function');
    this.#declared.add(name);
    this.variables.set(name, type);
  }

  /** Returns whether control can run off the block's end. */
  block(part: Part, depth: number): boolean {
    const outer = this.variables.size;
    let continues = true;
    for (const statement of part.items(
      `a list of at most ${KERNEL_LIMITS.parts} statements`,
      0,
      KERNEL_LIMITS.parts,
    )) {
      if (!continues) statement.fail('can never run');
      continues = this.#statement(statement, depth + 1);
    }
    for (const name of [...this.variables.keys()].slice(outer)) this.variables.delete(name);
    return continues;
  }

  #statement(part: Part, depth: number): boolean {
    this.spend(part, depth);
    const [head] = part.items('a statement', 1, 6);
    switch (head.value) {
      case 'let': {
        const [, name, value] = part.items('["let", name, value]', 3);
        this.declare(name, this.check(value, depth + 1).type);
        return true;
      }
      case 'set': {
        const [, target, value] = part.items('["set", target, value]', 3);
        const isPlace = typeof target.value === 'string' || target.at(0).value === 'member';
        if (!isPlace || this.#counters.has(target.value))
          target.expected('a member or a variable, and no counter');
        this.expect(value, depth + 1, this.check(target, depth + 1).type);
        return true;
      }
      case 'if': {
        const [, condition, ...blocks] = part.items('["if", condition, statements, statements?]', 3, 4);
        this.expect(condition, depth + 1, 'bool');
        const [consequent, alternate = true] = blocks.map((block) => this.block(block, depth));
        return consequent || alternate;
      }
      case 'for':
        this.#loop(part, depth);
        return true;
      case 'break':
      case 'continue':
        part.items(`["${head.value}"]`, 1);
        if (this.#counters.size === 0) part.fail('must be inside a loop');
        return false;
      case 'return': {
        const [, value] = part.items('["return", value]', 2);
        if (this.gives) this.expect(value, depth + 1, this.gives);
        else this.gives = this.check(value, depth + 1).type;
        return false;
      }
      default:
        return head.expected('let, set, if, for, break, continue or return');
    }
  }

  #loop(part: Part, depth: number): void {
    const [, counter, ...rest] = part.items('["for", counter, from, until, step, statements]', 6);
    const [from, until, step] = rest
      .slice(0, 3)
      .map((limit) => limit.number(-LARGEST_COUNTER, LARGEST_COUNTER, true));
    if (step === 0) rest[2].expected('a step other than 0');
    const { repeats } = this;
    this.repeats *= Math.max(1, Math.ceil((until - from) / step));
    // Even an empty body costs the counter's step.
    this.spend(part, depth);
    this.declare(counter, 'float');
    this.#counters.add(counter.value);
    this.block(rest[3], depth);
    this.#counters.delete(counter.value);
    this.variables.delete(counter.value);
    this.repeats = repeats;
  }
}

function checkFunction(part: Part, earlier: ReadonlyMap<unknown, Signature>): Signature {
  const checker = new FunctionChecker(earlier);
  const most = KERNEL_LIMITS.parameters;
  const takes = part
    .at('parameters')
    .items(`a list of at most ${most} parameters`, 0, most)
    .map((parameter): ScalarType => {
      const [name, typed] = Array.isArray(parameter.value) ? parameter.items('[name, type]', 2) : [parameter];
      const type = typed
        ? ((['uint', 'bool'] as const).find((type) => type === typed.value) ??
          typed.expected('"uint" or "bool"'))
        : 'float';
      checker.declare(name, type);
      return type;
    });
  const body = part.at('body');
  if (checker.block(body, 0) || !checker.gives) return body.fail('may end without returning a value');
  return { takes, gives: checker.gives, calls: checker.calls, ...checker.cost };
}

/** Throws unless a value is a shape's kernel that is well typed, ends, and is within `KERNEL_LIMITS`. Gives its steps. */
export function checkKernel(kernel: Part): number {
  if (typeof kernel.value !== 'object') kernel.expected('the data that compileKernel gives');
  kernel.keys(['functions']);
  const most = KERNEL_LIMITS.functions;
  const functions = kernel.at('functions').items(`a list of 1 to ${most} functions`, 1, most);
  const signatures = new Map<unknown, Signature>();
  for (const part of functions) {
    part.keys(['name', 'parameters', 'body']);
    const name = part.at('name');
    if (signatures.has(name.name())) name.expected('a name that no other function has');
    signatures.set(name.value, checkFunction(part, signatures));
  }
  const { takes, gives, steps } = [...signatures.values()][functions.length - 1];
  const last = functions[functions.length - 1];
  if (takes.length < 2 || takes.some((type) => type !== 'float'))
    last.fail('must take x, y and any further floats');
  if (gives !== 'float') last.fail(`must return a float, not a ${showType(gives)}`);
  return steps;
}
