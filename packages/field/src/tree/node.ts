import { Param } from '../params/param.ts';
import { ParamSet } from '../params/param-set.ts';
import { type Argument, sameArgument } from './argument.ts';
import type { Definition } from './definition.ts';
import { reject } from './errors.ts';
import { checkNodeCount, MAX_DEPTH } from './limits.ts';
import type { Given } from './options.ts';

interface Described {
  /** What kind of shape or operator this is. */
  readonly definition: Definition;
  /** The options, as they were given. */
  readonly options: Readonly<Record<string, unknown>>;
  /** Every parameter in the tree, by name. */
  readonly params: ReadonlyMap<string, Param>;
}

/** A signed distance field, negative inside: an immutable tree of shapes and operators. */
export interface Field extends Described {
  readonly type: 'field';
  /** What an operator acts on. A shape has none. */
  readonly operands: readonly (Field | Instances)[];
  /** True if the value is the distance to the edge everywhere. Otherwise it is a bound. */
  readonly exact: boolean;
  /** The value changes by at most this much per unit, so the edge is at least `|value| / lipschitz` away. */
  readonly lipschitz: number;
}

/** Many shapes of one kind, which stand together in an operator's list. Made by `instances`. */
export interface Instances extends Described {
  readonly type: 'instances';
}

/** What a constructor knows about its node. The rest follows from the operands. */
export interface NodeParts {
  readonly definition: Definition;
  readonly options: Given;
  /** The options' numbers, in the kernel's order. */
  readonly args: readonly Argument[];
  readonly operands?: readonly Node[];
  readonly exact: boolean;
  readonly convex?: boolean;
  /** A shape's centre x, centre y and rotation. */
  readonly placement?: readonly Argument[];
  /** The red, green, blue and alpha of instances that each have their own colour. */
  readonly colors?: readonly Argument[];
  /** For instances, how many there are with default parameters. */
  readonly count?: number;
}

const none: readonly never[] = Object.freeze([]);

/** What every `Field` and `Instances` is underneath. */
export class Node {
  readonly type: 'field' | 'instances';
  readonly definition: Definition;
  readonly options: Given;
  readonly args: readonly Argument[];
  readonly placement: readonly Argument[];
  readonly colors: readonly Argument[];
  readonly operands: readonly Node[];
  readonly exact: boolean;
  readonly convex: boolean;
  readonly lipschitz: number = 1;
  /** Nodes in the tree, with shared subtrees written out. */
  readonly size: number;
  readonly depth: number = 0;
  readonly paramSet: ParamSet = ParamSet.none;
  #list: readonly Node[] | undefined;

  constructor(parts: NodeParts) {
    const { name, fault } = parts.definition;
    this.type = parts.count === undefined ? 'field' : 'instances';
    this.definition = parts.definition;
    this.options = parts.options;
    this.args = parts.args;
    this.placement = parts.placement ?? none;
    this.colors = parts.colors ?? none;
    this.operands = Object.freeze(parts.operands ?? none);
    this.exact = parts.exact;
    this.convex = parts.convex ?? false;
    this.size = parts.count ?? 1;

    const cause = fault && this.args.every((argument) => typeof argument === 'number') && fault(...this.args);
    if (cause) throw new TypeError(`${name}: ${cause}`);

    for (const [index, operand] of this.operands.entries()) {
      this.size += operand.size;
      this.depth = Math.max(this.depth, operand.depth + (this.#absorbs(operand, index) ? 0 : 1));
      this.lipschitz = Math.max(this.lipschitz, operand.lipschitz);
      this.paramSet = this.paramSet.merge(operand.paramSet);
    }
    for (const argument of [...this.placement, ...this.args, ...this.colors]) {
      if (typeof argument !== 'number' && argument.source instanceof Param) {
        this.paramSet = this.paramSet.with(argument.source);
      }
    }
    checkNodeCount(name, this.size);
    if (this.depth > MAX_DEPTH)
      throw new RangeError(`${name}: nesting is past the limit of ${MAX_DEPTH} levels`);
    Object.freeze(this);
  }

  get params(): ReadonlyMap<string, Param> {
    return this.paramSet.byName;
  }

  /** The operands in folding order, with nested uses of the same blend spliced in. Walk this, not `operands`. */
  get list(): readonly Node[] {
    if (this.#list) return this.#list;
    const list: Node[] = [];
    const pending = [...this.operands.entries()].reverse();
    for (let next = pending.pop(); next; next = pending.pop()) {
      const [index, operand] = next;
      if (!this.#absorbs(operand, index)) list.push(operand);
      else for (let at = operand.operands.length - 1; at >= 0; at--) pending.push([at, operand.operands[at]]);
    }
    this.#list = list;
    return list;
  }

  /** A fold absorbs the same fold as its first operand. Only hard unions and intersections do so anywhere. */
  #absorbs(operand: Node, index: number): boolean {
    const { definition, args } = this;
    if (definition.type !== 'blend' || operand.definition !== definition) return false;
    const isAssociative = definition.support === 0 && ['union', 'intersect'].includes(definition.family);
    return (
      isAssociative || (index === 0 && args.every((argument, at) => sameArgument(argument, operand.args[at])))
    );
  }
}

/** Builds a node, and shows only its public side. */
export function createField(parts: NodeParts): Field {
  return new Node(parts) as Field;
}

/** Returns the node of a field, and throws for anything else. `subject` names the argument. */
export function toNode(subject: string, field: unknown): Node {
  if (!(field instanceof Node)) reject(subject, 'a field', field);
  if (field.type === 'instances') {
    throw new TypeError(`${subject} must be a field. Put instances in a list, as in union([instances(…)])`);
  }
  return field;
}
