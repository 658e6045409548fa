import { expressionsIn, isAtom, isSame, partsOf } from '@isofield/compiler/internal/passes';
import {
  type Argument,
  type Expression,
  membersOf,
  type Statement,
  type Type,
  type Variable,
  variable,
  vector,
} from '@isofield/field/internal/graph';
import { fixedValue, type Operand, op, type Scalar, type Scalars } from './values.ts';

/** What a block needs of the shader that it is in. */
export interface Owner {
  call(name: string, ...operands: (Operand | readonly Operand[])[]): Expression;
  countStatements(more: number): void;
  /** A number that is the same for all instances and copies. */
  read(argument: Argument, block?: object): Scalar;
}

/** What all blocks of one function share. */
interface Names {
  /** How many variables have each stem. */
  readonly counts: Map<string, number>;
  readonly mutable: Set<string>;
}

const whole = (value: Expression | Scalars): Expression =>
  'kind' in value ? value : value.length === 1 ? value[0] : vector([...value]);

/** A function's body, or a block within it. Each value gets a statement, so no depth of tree makes a deep expression. */
export class CodeBlock<Shader extends Owner> {
  /** The function's own block, where what is the same for all turns of a loop goes. */
  readonly root: CodeBlock<Shader>;
  readonly statements: Statement[] = [];
  /** How numbers reach this block. A loop over instances or records has a way of its own. */
  read: (argument: Argument) => Scalar;
  readonly #outer: CodeBlock<Shader> | undefined;
  readonly #known = new Map<string, unknown>();
  readonly #names: Names;

  constructor(
    readonly shader: Shader,
    outer?: CodeBlock<Shader>,
  ) {
    this.root = outer?.root ?? this;
    this.read = outer?.read ?? ((argument) => shader.read(argument, this));
    this.#outer = outer;
    this.#names = outer ? outer.#names : { counts: new Map(), mutable: new Set() };
  }

  readAll(args: readonly Argument[]): Scalars {
    return args.map((argument) => this.read(argument));
  }

  /** What `make` gives, which runs only if this block and those around it have nothing under the key. */
  once<Made>(key: string, make: () => Made): Made {
    for (let block: CodeBlock<Shader> | undefined = this; block; block = block.#outer)
      if (block.#known.has(key)) return block.#known.get(key) as Made;
    const made = make();
    this.#known.set(key, made);
    return made;
  }

  /** Names a value, which is worked out once however often it is asked for, and gives its members. */
  define(stem: string, given: Expression | Scalars): Scalars {
    const value = whole(given);
    if (isAtom(value)) return membersOf(value);
    if (value.kind === 'vector' && value.operands.every(isAtom)) return value.operands;
    const declare = () => membersOf(this.#declare(stem, value, false));
    const { mutable } = this.#names;
    const mayChange =
      mutable.size > 0 && partsOf(value).some((part) => 'name' in part && mutable.has(part.name as string));
    return mayChange ? declare() : this.once(JSON.stringify(value), declare);
  }

  /** Names a kernel's result. */
  call(stem: string, ...call: Parameters<Owner['call']>): Scalars {
    return this.define(stem, this.shader.call(...call));
  }

  /** Like `define`, but even a member of a vector gets a variable of its own. */
  hold(stem: string, value: Scalar): Variable {
    return this.once(`held ${JSON.stringify(value)}`, () => this.#declare(stem, value, false));
  }

  /** Declares a variable that `assign` can change. */
  start(stem: string, value: Expression | Scalars): Scalars {
    const declared = this.#declare(stem, whole(value), true);
    this.#names.mutable.add(declared.name);
    return membersOf(declared);
  }

  assign(target: Scalars, value: Expression | Scalars): void {
    const { name } = target[0] as Variable;
    this.#add({ kind: 'assign', target: variable(name, whole(value).type), value: whole(value) });
  }

  when(condition: Expression, write: (inner: CodeBlock<Shader>) => void): void {
    const inner = new CodeBlock(this.shader, this);
    write(inner);
    this.#add({ kind: 'if', condition, consequent: inner.statements, alternate: [] });
  }

  leave(value: Expression | Scalars): void {
    this.#add({ kind: 'return', value: whole(value) });
  }

  /** Counts from 0 to `count`, which is at most `most`. */
  loop(
    stem: string,
    { count, most }: { count?: Scalar; most: number },
    write: (inner: CodeBlock<Shader>, index: Scalar) => void,
  ): void {
    const fixed = count ? fixedValue(count) : most;
    const inner = new CodeBlock(this.shader, this);
    const index = variable(this.#claim(stem));
    if (count && fixed === undefined)
      inner.when(op('greaterOrEqual', index, count), (past) => past.#add({ kind: 'break' }));
    write(inner, index);
    const body = inner.statements;
    this.#add({ kind: 'loop', counter: index.name, from: 0, until: fixed ?? most, step: 1, body });
  }

  /** The function's statements, without those that its result does not need. */
  finish(given: Expression | Scalars): { body: Statement[]; result: Type } {
    const value = whole(given);
    const body = withoutUnused([...this.statements, { kind: 'return', value }], new Set());
    const before = body.at(-2);
    const isJustNamed = before?.kind === 'declare' && isSame(whole(membersOf(before.variable)), value);
    if (isJustNamed) body.splice(-2, 2, { kind: 'return', value: before.value as Expression });
    return { body, result: value.type };
  }

  #add(statement: Statement): void {
    this.shader.countStatements(1);
    this.statements.push(statement);
  }

  /** The dots keep a local apart from any parameter, and are not printed. */
  #claim(stem: string): string {
    const count = (this.#names.counts.get(stem) ?? 0) + 1;
    this.#names.counts.set(stem, count);
    return count > 1 ? `${'.'.repeat(String(count).length + 1)}${stem}${count}` : `.${stem}`;
  }

  #declare(stem: string, value: Expression, mutable: boolean): Variable {
    const declared = variable(this.#claim(stem), value.type);
    this.#add({ kind: 'declare', variable: declared, mutable, value });
    return declared;
  }
}

/** From the end back, gathering the names that are read in `used`. */
function withoutUnused(block: readonly Statement[], used: Set<string>): Statement[] {
  const kept: Statement[] = [];
  for (const given of block.toReversed()) {
    if (given.kind === 'declare' && !used.has(given.variable.name)) continue;
    const statement = given.kind === 'loop' ? { ...given, body: withoutUnused(given.body, used) } : given;
    for (const part of expressionsIn([statement])) if ('name' in part && part.name) used.add(part.name);
    kept.push(statement);
  }
  return kept.reverse();
}
