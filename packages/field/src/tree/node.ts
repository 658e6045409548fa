import { type Argument, withParamsOf } from '../graph/argument.ts';
import type { Place } from '../graph/place.ts';
import type { Param, Params } from '../params/param.ts';
import type { ParamSet } from '../params/param-set.ts';
import type { Vec2 } from '../scalar.ts';
import { placeOf, withParamsIn } from './computed.ts';
import type { Definition, NormalizeDefinition, Primitive, ShapeDefinition } from './definition.ts';
import { MAKER, reject, THIS_COPY } from './errors.ts';
import { checkNodeCount, MAX_DEPTH } from './limits.ts';
import type { DefinitionInfo, Given } from './option.ts';

/** A signed distance field, negative inside: an immutable tree of shapes and operators. */
export interface Field {
  /** Tells it from a layer, a scene or instances. */
  readonly type: 'field';
  /** What kind of shape or operator this is. */
  readonly definition: DefinitionInfo;
  /** The options, as they were given. An operator's arguments are among them, under their names in a scene file. */
  readonly options: Readonly<Record<string, unknown>>;
  /** Every parameter in the tree, by name. */
  readonly params: ReadonlyMap<string, Param>;
  /** What an operator acts on. A shape has none. */
  readonly operands: readonly (Field | Instances)[];
  /** True if the value is the distance to the edge everywhere. Otherwise it is a bound. */
  readonly exact: boolean;
  /**
   * The value changes by at most this much per unit, so the edge is at least `|value| / lipschitz` away. It holds
   * for all values of the parameters, and is `Infinity` where no number does.
   */
  readonly lipschitz: number;
}

/** Many shapes of one kind, which stand together in an operator's list. Made by `instances`. */
export interface Instances {
  /** Tells it from a field. */
  readonly type: 'instances';
  /** What kind of shape they are. */
  readonly definition: DefinitionInfo;
  /** The options, as they were given. */
  readonly options: Readonly<Record<string, unknown>>;
  /** Every parameter that they follow, by name. */
  readonly params: ReadonlyMap<string, Param>;
}

export interface Chain {
  readonly isClosed: boolean;
  readonly isEvenOdd?: boolean;
  /** The chains of corners that are rounded. Where a polygon's edges cross, they are those of what it fills. */
  corners(params: Params | undefined): Vec2[][];
}

/** Makes an outline's table, and says what from. */
export interface TableMaker {
  (params: Params | undefined): Float64Array;
  /** For a polygon or a polyline, how its points are joined. */
  readonly chain?: Chain;
  /** For a polygon or a polyline, the x and y of each point and then the corners' radius. */
  readonly inputs: readonly Argument[];
}

/** What a constructor knows about its node. The rest follows from the operands. */
export interface NodeParts {
  readonly definition: Definition;
  readonly options: Given;
  /** The options' numbers, in the kernel's order. */
  readonly args?: readonly Argument[];
  readonly operands?: readonly Node[];
  readonly exact?: boolean;
  /** Whether the value is the true distance wherever it is positive. */
  readonly exactOutside?: boolean;
  readonly convex?: boolean;
  /** A grid's own Lipschitz constant. */
  readonly lipschitz?: number;
  /** How many times as steep as its operands the node can be. */
  readonly stretch?: number;
  /** A shape's centre x, centre y and rotation. */
  readonly placement?: readonly Argument[];
  /** The red, green, blue and alpha of instances that each have their own colour. */
  readonly colors?: readonly Argument[];
  /** For a node that stands for many operands in a list, how many. */
  readonly count?: (params: Params | undefined) => number;
  /** For the copies of a repeated field, `count` as a number that a shader can work out. */
  readonly copies?: Argument;
  /** For such copies, if they read their cell: two fields whose values are its numbers, at the point before it is moved. */
  readonly cell?: readonly [Body, Body];
  /** Set if the node itself reads the cell. */
  readonly needsCell?: Place;
  /** An outline's table of pieces. It is the same array until a parameter changes it. */
  readonly table?: TableMaker;
  /** Throws if these parameter values take the node past a limit of its own. */
  readonly recheck?: (params: Params | undefined) => unknown;
  /** The parameters that `count` and `table` follow. */
  readonly paramSet?: ParamSet;
  /** For a blend, which operands are more of the same fold, and its list with those spliced in. */
  readonly fold?: {
    absorbs(node: Node, operand: Node, index: number): boolean;
    flatten(node: Node, from: number): Body[];
  };
  /** What a composite is built of. */
  readonly body?: Node;
}

/** A node that back ends can run. */
export type Body = Node & { readonly definition: Primitive };

const none: readonly never[] = Object.freeze([]);
const one = () => 1;

/** What every `Field` and `Instances` is underneath. */
export class Node {
  readonly type: 'field' | 'instances';
  readonly definition: Definition;
  readonly options: Given;
  readonly args: readonly Argument[];
  readonly placement: readonly Argument[];
  readonly colors: readonly Argument[];
  readonly operands: readonly Node[];
  readonly count: (params: Params | undefined) => number;
  readonly copies: NodeParts['copies'];
  readonly cell: NodeParts['cell'];
  /** Set if something in the tree reads a cell that no repeat in the tree gives. */
  readonly needsCell: Place | undefined;
  readonly table: NodeParts['table'];
  readonly exact: boolean;
  readonly exactOutside: boolean;
  readonly convex: boolean;
  readonly lipschitz: number;
  /** Whether the tree holds a formula, or a user's shape of unknown slope. Its value may then be nothing like a distance. */
  readonly hasFormula: boolean;
  /** Nodes in the tree, with shared subtrees written out. */
  readonly size: number;
  readonly depth: number = 0;
  readonly paramSet: ParamSet;
  /** What to call for other parameter values than the defaults, if those can take this node past a limit. */
  readonly recheck: NodeParts['recheck'];
  /** The way down to the nodes that have a `recheck`. It skips whatever has none, and leads to only one. */
  readonly limited: readonly Node[] = none;
  readonly #body: Node;
  readonly #fold: NodeParts['fold'];
  #list: readonly Body[] | undefined;

  constructor(parts: NodeParts) {
    const { definition, body } = parts;
    const { name, fault } = definition;
    const known = body ?? parts;
    this.type = parts.count ? 'instances' : 'field';
    this.definition = definition;
    this.options = parts.options;
    this.args = parts.args ?? none;
    this.placement = parts.placement ?? none;
    this.colors = parts.colors ?? none;
    this.operands = Object.freeze(parts.operands ?? none);
    this.count = parts.count ?? one;
    this.copies = parts.copies;
    this.cell = parts.cell;
    this.table = parts.table;
    this.exact = known.exact ?? false;
    this.exactOutside = known.exactOutside || this.exact;
    this.convex = known.convex ?? false;
    this.paramSet = withParamsOf([...this.placement, ...this.args, ...this.colors], known.paramSet);
    this.paramSet = withParamsIn(parts.options.color, this.paramSet);
    this.#body = body?.body ?? this;
    this.#fold = parts.fold;

    const cause = fault && this.args.every((argument) => typeof argument === 'number') && fault(...this.args);
    if (cause) throw new TypeError(`${name}: ${cause}`);

    this.lipschitz = parts.lipschitz ?? (definition as ShapeDefinition).lipschitz ?? 1;
    this.hasFormula = 'code' in definition || (definition as ShapeDefinition).lipschitz === Infinity;
    this.size = this.weight;
    const colored = placeOf(parts.options.color);
    this.needsCell = colored?.readsCell ? colored : parts.needsCell;
    for (const [index, { body: operand }] of (body ? [body] : this.operands).entries()) {
      this.size += this.evaluations * operand.size;
      this.depth = Math.max(
        this.depth,
        operand.depth + (body || parts.fold?.absorbs(this, operand, index) ? 0 : 1),
      );
      this.lipschitz = Math.max(this.lipschitz, operand.lipschitz * (parts.stretch ?? 1));
      this.paramSet = this.paramSet.merge(operand.paramSet);
      this.hasFormula ||= operand.hasFormula;
      if (!parts.cell) this.needsCell ??= operand.needsCell;
    }
    this.size = body?.size ?? this.size * Math.max(this.count(undefined), 1);
    if (this.paramSet.size > 0 && !body) {
      this.recheck = parts.recheck ?? parts.count ?? parts.table;
      this.limited = this.operands.flatMap(({ body }) =>
        body.recheck || body.limited.length > 1 ? body : body.limited,
      );
      if (this.evaluations > 1) this.limited = Array(this.evaluations).fill(this.limited).flat();
    }
    checkNodeCount(name, this.size);
    if (this.depth > MAX_DEPTH)
      throw new RangeError(`${name}: nesting is past the limit of ${MAX_DEPTH} levels`);
    Object.freeze(this);
  }

  get [MAKER](): object {
    return THIS_COPY;
  }

  get params(): ReadonlyMap<string, Param> {
    return this.paramSet.byName;
  }

  /** How many nodes this one counts for by itself. */
  get weight(): number {
    return (this.definition as ShapeDefinition).weight ?? 1;
  }

  /** How many times it evaluates each operand. */
  get evaluations(): number {
    return (this.definition as NormalizeDefinition).evaluations ?? 1;
  }

  /** The node to run: this one, unless it is a composite. */
  get body(): Body {
    return this.#body as Body;
  }

  /** The operands' bodies in folding order, with nested uses of the same blend spliced in. Back ends walk this. */
  get list(): readonly Body[] {
    this.#list ??= this.#takeList() ?? this.listFrom(0);
    return this.#list;
  }

  /** The part of the list that comes of the operands from one on. */
  listFrom(first: number): Body[] {
    return this.#fold?.flatten(this, first) ?? this.operands.slice(first).map(({ body }) => body);
  }

  /** Whether the first operand is more of the same fold. */
  get continuesFold(): boolean {
    return this.operands.length > 0 && this.#fold?.absorbs(this, this.operands[0].body, 0) === true;
  }

  /** A fold that grows step by step holds all its earlier steps, so only the latest keeps its list. */
  #takeList(): Body[] | undefined {
    const steps: Node[] = [];
    for (let step: Node = this; step.continuesFold; ) {
      steps.push(step);
      step = step.operands[0].body;
      const list = step.#list;
      step.#list = undefined;
      if (list) return list.concat(steps.reverse().flatMap((one) => one.listFrom(1)));
    }
    return undefined;
  }
}

/** Builds a node, and shows only its public side. */
export function createField(parts: NodeParts): Field {
  return new Node(parts) as Field;
}

/** Returns the node of a field, and throws for anything else. `subject` names the argument. */
export function toNode(subject: string, field: unknown): Node {
  if ((field as { type?: unknown })?.type === 'layer')
    throw new TypeError(`${subject} must be a field, but is a layer. Take its .field, or put it in a group`);
  if (!(field instanceof Node)) reject(subject, 'a field', field);
  if (field.type === 'instances') {
    throw new TypeError(`${subject} must be a field. Put instances in a list, as in union([instances(…)])`);
  }
  return field;
}
