import { type Color, type Field, type Params, translate } from '@isofield/field';
import { type Body, NEIGHBORS, valueOfNothing } from '@isofield/field/internal/tree';
import { feed, feedFormula, tap } from './feeds.ts';
import type { Frames } from './frames.ts';
import { fold, type Head, MIXED, operator, type Term } from './terms.ts';
import { tintOf } from './tints.ts';

/** What a node's term depends on, besides its frame. */
interface Context {
  /** Whether anything shows its colour. If not, a colour that varies is left out. */
  readonly isColored: boolean;
  /** The copy of the nearest repeat whose cell is read, and the frame outside that copy. */
  readonly repeat?: { readonly node: Body; readonly copy: number; readonly frame: number };
}

/** What a formula reads besides the point. */
interface Inputs {
  readonly readsCell: boolean;
  readonly fields: readonly Body[];
  /** Whether the first field gives the colour. */
  readonly hasBase?: boolean;
}

const NO_OPERANDS = { operands: [], leaves: 1, stack: 0, color: undefined } as const;

/** Turns trees into terms, for one set of instance counts. */
export class TermBuilder {
  /** How many operands each node that stands for many stood for. */
  readonly counts = new Map<Body, number>();

  constructor(
    private readonly frames: Frames,
    private readonly params: Params | undefined,
  ) {}

  /** The term of a pass. Its paint finds each of `tapped` in the tap of the same number. */
  buildPass(root: Body, frame: number, isColored: boolean, tapped: readonly Body[] = []): Term {
    const taps = this.#buildTaps({ readsCell: false, fields: tapped }, frame, { isColored });
    return feed([...taps, this.#build(root, frame, { isColored })], { reader: 'paint', color: 'last' });
  }

  #build(node: Body, frame: number, context: Context, copy = 0): Term {
    const { definition } = node;
    const within = node.cell ? { ...context, repeat: { node, copy, frame } } : context;
    switch (definition.type) {
      case 'shape':
      case 'outline':
      case 'grid': {
        const steepened = this.frames.steepen(frame, node.lipschitz);
        const leaves = this.#count(node);
        const color = node.colors.length > 0 ? MIXED : evenColor(node);
        return this.#tinted({ ...NO_OPERANDS, node, frame: steepened, leaves, color }, frame, context, node);
      }
      case 'formula': {
        const { readsCell, hasBase } = definition;
        const reads = this.#buildTaps({ readsCell, hasBase, fields: node.list }, frame, context);
        const leaf = { ...NO_OPERANDS, node, frame, reads, color: evenColor(node) };
        if (hasBase) return feedFormula(reads, leaf, 'leaf', reads[reads.length - node.list.length]);
        return this.#tinted(feedFormula(reads, leaf, 'leaf'), frame, context, node);
      }
      case 'transform':
        return this.#build(node.list[0], this.frames.addTransform(node, copy, frame), within);
      case 'warp':
        return this.#build(node.list[0], this.frames.addWarp(node, copy, frame), within);
      case 'formulaWarp': {
        const [warped, ...fields] = node.list;
        const reads = this.#buildTaps({ readsCell: definition.readsCell, fields }, frame, context);
        const plane = this.frames.addWarp(node, copy, frame, reads);
        return feedFormula(reads, this.#build(warped, plane, context), 'warp');
      }
      case 'modifier':
        return operator({ node, frame, role: 'modifier' }, [this.#build(node.list[0], frame, context)]);
      case 'normalize':
        return this.#buildNormalize(node, frame, context);
      case 'blend': {
        const operands = node.list
          .flatMap((item) => this.#buildItem(item, frame, context))
          .filter(({ leaves }) => leaves > 0);
        if (operands.length > 0) return fold({ node, frame, role: definition.family }, operands);
        return { ...NO_OPERANDS, node, frame, constant: valueOfNothing(definition) };
      }
    }
  }

  /** The taps for some inputs, in their order. */
  #buildTaps({ readsCell, fields, hasBase }: Inputs, frame: number, { isColored, repeat }: Context): Term[] {
    const taps: Term[] = [];
    if (readsCell && repeat) {
      for (const node of repeat.node.cell ?? [])
        taps.push(tap({ ...NO_OPERANDS, ...repeat, node }, repeat.frame));
    }
    for (let at = 0; at < fields.length; at++) {
      const context = { repeat, isColored: isColored && at === 0 && hasBase === true };
      taps.push(tap(this.#build(fields[at], frame, context), frame));
    }
    return taps;
  }

  /** A shape's term, after a leaf for its colour if that varies. */
  #tinted(shape: Term, frame: number, context: Context, node: Body): Term {
    const tint = context.isColored && tintOf(node);
    if (!tint) return shape;
    const reads = this.#buildTaps(tint, frame, context);
    const color = feedFormula(reads, { ...NO_OPERANDS, node, frame, reads, tint, color: MIXED }, 'leaf');
    return feed([color, shape], { reader: 'leaf', color: 'first' });
  }

  /** A tile evaluates each leaf at one point, so each neighbour of that point gets a moved copy of the field. */
  #buildNormalize(node: Body, frame: number, context: Context): Term {
    const [field] = node.list;
    const step = node.args[0] as number;
    const own = this.#build(field, frame, context);
    const [left, right, above, below] = NEIGHBORS.map(([dx, dy]) => {
      const moved = translate(field as Field, [-dx * step, -dy * step]) as Body;
      return this.#build(moved, frame, { ...context, isColored: false });
    });
    const join = (role: Head['role'], ...operands: Term[]) => fold({ node, frame, role }, operands);
    const slope = join('steepest', join('difference', left, right), join('difference', above, below));
    return join('normalize', own, slope);
  }

  /** Instances of a shape stay one term. Copies of a field are written out. */
  #buildItem(item: Body, frame: number, context: Context): Term | Term[] {
    if (item.type === 'field' || item.definition.type === 'shape') return this.#build(item, frame, context);
    return Array.from({ length: this.#count(item) }, (_, copy) => this.#build(item, frame, context, copy));
  }

  #count(node: Body): number {
    const count = node.count(this.params);
    if (node.type === 'instances') this.counts.set(node, count);
    return count;
  }
}

/** A leaf's own colour, unless that varies with the place. */
const evenColor = (node: Body) => (tintOf(node) ? undefined : (node.options.color as Color | undefined));
