// Turns a graph of values into WebAssembly's stack code. It walks back from the results to find what is needed and how
// often, and then writes each value where it is first used.
import { type Bytes, Core, getLocal, setLocal, vector } from './encoding.ts';
import type { Graph, Sequence, Value } from './graph.ts';

/** Writing a value recurses through those that stay on the stack, so a longer chain is cut by a local. */
const LONGEST_CHAIN = 64;

/** Writes the part of a graph that some results need. A value with one use stays on the stack; others get locals. */
export class Schedule {
  /** For each needed value, the block of each use. */
  readonly #uses = new Map<Value, Sequence[]>();
  readonly #blocks = new Set<Sequence>();
  /** The values that stay on the stack, each with the length of the chain of such that ends in it. */
  readonly #chains = new Map<Value, number>();
  readonly #locals = new Map<Value, number>();

  constructor(
    private readonly graph: Graph,
    results: readonly Value[],
    private readonly firstLocal: number,
  ) {
    for (const result of results) this.#use(result, graph.body);
    // A Map's iterator also visits what is added along the way.
    for (const value of this.#uses.keys()) this.#useInputsOf(value);
    for (const [value, uses] of [...this.#uses].sort(([a], [b]) => a.id - b.id)) {
      if (uses.length > 1 || uses[0] !== value.block || value.code.length === 0) continue;
      const length = 1 + Math.max(0, ...value.operands.map((operand) => this.#chains.get(operand) ?? 0));
      if (length <= LONGEST_CHAIN) this.#chains.set(value, length);
    }
  }

  get localCount(): number {
    return this.#locals.size;
  }

  /**
   * What runs once. It ends by folding its values into the global, which nothing reads: an engine would otherwise
   * move each down to its use, inside a branch of the loop.
   */
  prologue(): Bytes {
    const { prologue } = this.graph;
    const [first, ...others] = [...this.#uses]
      .filter(([value, uses]) => value.block === prologue && uses.some((block) => block !== prologue))
      .map(([value]) => this.read(value));
    const pin = first
      ? [...first, ...others.flatMap((read) => [...read, ...vector('xor')]), ...Core.setGlobal]
      : [];
    return [...this.block(prologue), ...pin];
  }

  block(block: Sequence): Bytes {
    if (!this.#blocks.has(block)) return [];
    const code = block.items.flatMap((item) => {
      if (item.kind === 'block') return this.block(item);
      return this.#uses.has(item) && !this.#chains.has(item)
        ? [...this.#compute(item), ...setLocal(this.#local(item))]
        : [];
    });
    if (block.guard) return [...this.#anyLane(block.guard), ...Core.if, ...code, ...Core.end];
    if (!block.loop) return code;

    const carried = block.loop.carried.filter(({ value }) => this.#uses.has(value));
    // All are read before any is set, since one's next value may be another's present one.
    const assign = (from: 'initial' | 'next') => [
      ...carried.flatMap((variable) => this.read(variable[from])),
      ...carried.toReversed().flatMap(({ value }) => setLocal(this.#local(value))),
    ];
    const turn = [...code, ...this.#anyLane(block.loop.again), ...assign('next'), ...Core.repeatIf];
    return [...assign('initial'), ...Core.loop, ...turn, ...Core.end];
  }

  /** Puts a value on the stack. */
  read(value: Value): Bytes {
    return this.#chains.has(value) ? this.#compute(value) : getLocal(this.#local(value));
  }

  #anyLane(mask: Value): Bytes {
    return [...this.read(mask), ...vector('anyTrue')];
  }

  #compute({ operands, code }: Value, bytes: number[] = []): Bytes {
    for (const operand of operands) {
      if (this.#chains.has(operand)) this.#compute(operand, bytes);
      else bytes.push(...getLocal(this.#local(operand)));
    }
    bytes.push(...code);
    return bytes;
  }

  #local(value: Value): number {
    const local = this.#locals.get(value) ?? this.firstLocal + this.#locals.size;
    this.#locals.set(value, local);
    return local;
  }

  #use(value: Value, user: Sequence): void {
    const uses = this.#uses.get(value);
    if (uses) uses.push(user);
    else this.#uses.set(value, [user]);
  }

  #useInputsOf(value: Value): void {
    const { block } = value;
    this.#enter(block);
    for (const operand of value.operands) this.#use(operand, block);
    const variable = block.loop?.carried.find((carried) => carried.value === value);
    if (variable && block.parent) {
      this.#use(variable.initial, block.parent);
      this.#use(variable.next, block);
    }
  }

  #enter(block: Sequence): void {
    if (this.#blocks.has(block)) return;
    this.#blocks.add(block);
    if (!block.parent) return;
    this.#enter(block.parent);
    if (block.guard) this.#use(block.guard, block.parent);
    if (block.loop) this.#use(block.loop.again, block);
  }
}
