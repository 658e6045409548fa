import { claimName, expressionsIn, isAtom, isSame, partsOf } from '@isofield/compiler/internal';
import {
  type Expression,
  type Statement,
  type Type,
  type Variable,
  variable,
  vector,
} from '@isofield/field/internal/graph';
import type { Program } from './program.ts';
import { fixedValue, membersOf, op, type Scalar, type Scalars } from './values.ts';

const whole = (value: Expression | Scalars): Expression =>
  'kind' in value ? value : value.length === 1 ? value[0] : vector([...value]);

/** A function's body, or a block within it. Each value gets a statement, so no depth of tree makes a deep expression. */
export class Block {
  /** The function's own block, where what is the same for all turns of a loop goes. */
  readonly root: Block;
  readonly #statements: Statement[] = [];
  readonly #defined: Map<string, Variable>;
  readonly #taken: Set<string>;
  readonly #mutable: Set<string>;

  constructor(
    readonly program: Program,
    outer?: Block,
  ) {
    this.root = outer?.root ?? this;
    this.#defined = new Map(outer ? outer.#defined : []);
    this.#taken = outer ? outer.#taken : new Set(['p', 'pixel', 'middle', 'below', 'anchor', 'uv', 'output']);
    this.#mutable = outer ? outer.#mutable : new Set();
  }

  #add(statement: Statement): void {
    this.program.spend('statements', 1);
    this.#statements.push(statement);
  }

  #declare(stem: string, value: Expression, mutable: boolean): Variable {
    const declared = variable(claimName(stem, this.#taken), value.type);
    this.#add({ kind: 'declare', variable: declared, mutable, value });
    return declared;
  }

  /** Names a value, which is worked out once however often it is asked for, and gives its members. */
  define(stem: string, given: Expression | Scalars): Scalars {
    const value = whole(given);
    if (isAtom(value)) return membersOf(value);
    if (value.kind === 'vector' && value.operands.every(isAtom)) return value.operands;
    const key = JSON.stringify(value);
    const declared = this.#defined.get(key) ?? this.#declare(stem, value, false);
    if (!partsOf(value).some((part) => 'name' in part && this.#mutable.has(part.name as string)))
      this.#defined.set(key, declared);
    return membersOf(declared);
  }

  /** Names a kernel's result. */
  call(stem: string, ...call: Parameters<Program['call']>): Scalars {
    return this.define(stem, this.program.call(...call));
  }

  /** Declares a variable that `assign` can change. */
  start(stem: string, value: Expression | Scalars): Scalars {
    const declared = this.#declare(stem, whole(value), true);
    this.#mutable.add(declared.name);
    return membersOf(declared);
  }

  assign(target: Scalars, value: Expression | Scalars): void {
    const { name } = target[0] as Variable;
    this.#add({ kind: 'assign', target: variable(name, whole(value).type), value: whole(value) });
  }

  when(condition: Expression, write: (inner: Block) => void): void {
    const inner = new Block(this.program, this);
    write(inner);
    this.#add({ kind: 'if', condition, consequent: inner.#statements, alternate: [] });
  }

  leave(value: Expression | Scalars): void {
    this.#add({ kind: 'return', value: whole(value) });
  }

  /** Counts from 0 to `count`, which is at most `most`. */
  loop(
    stem: string,
    { count, most }: { count?: Scalar; most: number },
    write: (inner: Block, index: Scalar) => void,
  ): void {
    const fixed = count ? fixedValue(count) : most;
    const inner = new Block(this.program, this);
    const index = variable(claimName(stem, this.#taken));
    if (count && fixed === undefined)
      inner.when(op('greaterOrEqual', index, count), (past) => past.#add({ kind: 'break' }));
    write(inner, index);
    const body = inner.#statements;
    this.#add({ kind: 'loop', counter: index.name, from: 0, until: fixed ?? most, step: 1, body });
  }

  /** The function's statements, without those that its result does not need. */
  finish(given: Expression | Scalars): { body: Statement[]; result: Type } {
    const value = whole(given);
    const body = withoutUnused([...this.#statements, { kind: 'return', value }], new Set());
    const before = body.at(-2);
    const isJustNamed = before?.kind === 'declare' && isSame(whole(membersOf(before.variable)), value);
    if (isJustNamed) body.splice(-2, 2, { kind: 'return', value: before.value as Expression });
    return { body, result: value.type };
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
