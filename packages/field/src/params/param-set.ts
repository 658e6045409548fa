import type { Param, ParamNode } from './param.ts';

/**
 * The parameters of a tree, one declaration for each name.
 *
 * A set is the first `size` entries of a log that it shares with the set it grew from. So a fold that
 * adds a parameter at every step takes linear time, where copying would take quadratic.
 */
export class ParamSet {
  static readonly none = new ParamSet([], new Map());
  readonly size: number;
  #byName: ReadonlyMap<string, Param> | undefined;

  private constructor(
    private readonly log: Param[],
    private readonly positions: Map<string, number>,
    private readonly placeholder?: ParamNode,
  ) {
    this.size = log.length;
  }

  get byName(): ReadonlyMap<string, Param> {
    this.#byName ??= new Map(this.log.slice(0, this.size).map((param) => [param.name, param]));
    return this.#byName;
  }

  with(param: Param): ParamSet {
    const position = this.positions.get(param.name) ?? this.size;
    if (position < this.size) {
      const known = this.log[position] as ParamNode;
      if (known === param || known.isDeclaredLike(param)) return this;
      throw new TypeError(`param "${param.name}" is declared twice, with different defaults or ranges`);
    }
    const isNewest = this.size > 0 && this.size === this.log.length;
    const log = isNewest ? this.log : this.log.slice(0, this.size);
    const positions = isNewest ? this.positions : new Map(log.map(({ name }, index) => [name, index]));
    positions.set(param.name, log.push(param) - 1);
    const added = param as ParamNode;
    return new ParamSet(log, positions, added.refuse ? added : this.placeholder);
  }

  /** Throws if one of them stands for a component's input, and so has no value. */
  checkBound(owner: string): void {
    this.placeholder?.refuse?.(owner);
  }

  merge(other: ParamSet): ParamSet {
    if (other.size > this.size) return other.merge(this);
    if (other.log === this.log) return this;
    let merged: ParamSet = this;
    for (let index = 0; index < other.size; index++) merged = merged.with(other.log[index]);
    return merged;
  }
}
