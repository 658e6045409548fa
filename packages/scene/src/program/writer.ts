import type { Color } from '@isofield/field';
import type { Argument, Definition } from '@isofield/field/internal';
import { parseColor, type Rgba } from '../color.ts';
import { isDistanceFill, type LayerNode } from '../layer.ts';
import { CONSTANT, Flag, type GROUP, NONE, Paint, Role, RUN } from './format.ts';
import { type Needs, operandNeeds } from './needs.ts';
import { MIXED, type Term } from './terms.ts';
import type { Values } from './values.ts';

/** A subtree of at most this many leaves is a unit: a tile tests it as a whole. */
const UNIT_LEAVES = 32;

/** A `GROUP` record on its way to a typed array. */
export type Group = Record<Exclude<keyof typeof GROUP.at, 'resolved'>, number>;

/** Wide groups whose operands a tile can only tell apart by first finding the nearest of them. */
export interface Region {
  readonly groups: Group[];
  readonly isGreatest: boolean;
  /** How many leaves stand in its operands. */
  leaves: number;
}

/** Where a term stands. */
interface Place {
  readonly parent: number;
  readonly needs: Needs;
  /** Whether the parent takes this term's absence to mean "far outside". */
  readonly mayVanish: boolean;
  readonly unitFirst: number;
  readonly region?: Region;
}

/** Writes layers' terms out as runs and groups. */
export class Writer {
  readonly runs: number[] = [];
  readonly inputs: number[] = [];
  readonly groups: Group[] = [];
  readonly regions: Region[] = [];
  leafCount = 0;
  /** Leaves in units that a tile must keep wherever it is. */
  pinnedLeaves = 0;
  maxArguments = 1;
  readonly #colors = new Map<Color | undefined, Rgba>([[undefined, [0, 0, 0, 1]]]);

  constructor(
    private readonly values: Values,
    private readonly kernels: Definition[],
  ) {}

  writeLayer({ fill, opacityArgument, root }: LayerNode, term: Term): void {
    const isDistance = isDistanceFill(fill);
    const color = isDistance ? undefined : (fill ?? term.color);
    const input = this.values.append([
      0,
      0,
      0,
      1,
      opacityArgument,
      (isDistance && fill.scale) || 0,
      root.lipschitz,
    ]);
    const paint = isDistance ? Flag.distance | Flag.keepsFar : color === MIXED ? 0 : Flag.flat;
    const needs: Needs = { far: isDistance, deep: isDistance, color: color === MIXED ? 'inside' : 'nowhere' };
    const place = { parent: NONE, needs, mayVanish: true, unitFirst: NONE };
    const parent = this.#addGroup(term, place, { role: Role.layer, flags: Flag.wide | paint, input });
    this.#write(term, { ...place, parent });
    // After the shapes, so that a bad colour is reported under the name of its shape.
    if (color !== MIXED)
      this.#parse('layer', color).forEach((channel, at) => {
        this.values.numbers[input + Paint.color + at] = channel;
      });
  }

  #write(term: Term, place: Place): void {
    const isWide = term.operands.length > 0 && term.leaves > UNIT_LEAVES;
    if (!isWide && place.unitFirst === NONE) {
      if (place.region) place.region.leaves += term.leaves;
      else if (!place.mayVanish) this.pinnedLeaves += Math.min(term.leaves, UNIT_LEAVES);
    }
    if (term.operands.length === 0) this.#writeRun(term, place.parent);
    else
      this.#writeGroup(
        term,
        isWide ? place : { ...place, unitFirst: Math.min(place.unitFirst, this.leafCount) },
      );
  }

  #writeGroup(term: Term, place: Place): void {
    const { definition, args } = term.node;
    const family = definition.type === 'blend' ? definition.family : 'modifier';
    const needs = operandNeeds(term, place.needs);
    const isWide = place.unitFirst === NONE;
    const left = term.operands[term.swapped ? 1 : 0];
    const inverts = definition.type === 'modifier' && definition.inverts;
    const mustKeepLeft = family === 'subtract' || inverts || !place.mayVanish;
    const keepFirst = this.leafCount + (term.swapped ? term.operands[0].leaves : 0);
    const parent = this.#addGroup(term, place, {
      kernel: this.#kernel(definition),
      role: Role[family],
      flags: (term.swapped ? Flag.swapped : 0) | (isWide ? Flag.wide : 0) | (needs.far ? Flag.keepsFar : 0),
      keepFirst,
      // Of a run, only the first instance is the left operand.
      keepEnd: keepFirst + (!mustKeepLeft ? 0 : left.operands.length > 0 ? left.leaves : 1),
      input: this.values.reference(args[0] ?? 0) >> 3,
      support: definition.type === 'blend' ? definition.support : 0,
    });

    const isGreatest = family === 'intersect';
    let region: Region | undefined;
    if (isWide && (isGreatest || (needs.far && (family === 'union' || family === 'subtract')))) {
      // A subtraction's value is not the least of its cutters, so it can start a region but never continue one.
      const continues = family !== 'subtract' && place.region?.isGreatest === isGreatest;
      region = (continues && place.region) || { groups: [], isGreatest, leaves: 0 };
      if (!continues) this.regions.push(region);
      region.groups.push(this.groups[parent]);
    }
    const { unitFirst } = place;
    const others: Place = { parent, needs, unitFirst, region, mayVanish: !isGreatest };
    const ofLeft: Place =
      family === 'subtract'
        ? { parent, needs: place.needs, unitFirst, mayVanish: false }
        : { ...others, mayVanish: !isGreatest && !mustKeepLeft };
    for (const operand of term.operands) this.#write(operand, operand === left ? ofLeft : others);
  }

  #addGroup({ frame, leaves }: Term, { parent, unitFirst }: Place, members: Partial<Group>): number {
    const first = this.leafCount;
    const blank = {
      kernel: 0,
      role: 0,
      flags: 0,
      keepFirst: 0,
      keepEnd: 0,
      slot: NONE,
      input: 0,
      support: 0,
    };
    return (
      this.groups.push({ ...blank, parent, first, end: first + leaves, unitFirst, frame, ...members }) - 1
    );
  }

  #writeRun(term: Term, parent: number): void {
    const { node, constant } = term;
    const isShape = constant === undefined;
    const args = isShape ? node.args : [constant];
    const start = this.runs.length;
    this.runs.length += RUN.words;
    this.runs[start + RUN.at.first] = this.leafCount;
    this.runs[start + RUN.at.kernel] = isShape ? this.#kernel(node.definition) : CONSTANT;
    this.runs[start + RUN.at.parent] = parent;
    this.runs[start + RUN.at.frame] = term.frame;
    this.runs[start + RUN.at.inputs] = this.inputs.length;
    this.runs[start + RUN.at.argumentCount] = args.length;

    const { values, inputs } = this;
    const [x = 0, y = 0, rotation = 0] = node.placement;
    inputs.push(
      values.reference(x),
      values.reference(y),
      values.reference(x, 'low'),
      values.reference(y, 'low'),
    );
    inputs.push(values.reference(rotation, 'cos'), values.reference(rotation, 'sin'));
    const color: readonly Argument[] =
      term.color === MIXED ? node.colors : this.#parse(node.definition.name, term.color);
    for (const channel of color) inputs.push(values.reference(channel));
    for (const argument of args) inputs.push(values.reference(argument));
    this.maxArguments = Math.max(this.maxArguments, args.length);
    this.leafCount += term.leaves;
  }

  #kernel(definition: Definition): number {
    return this.kernels.indexOf(definition) + 1 || this.kernels.push(definition);
  }

  #parse(owner: string, color: Color | undefined): Rgba {
    const rgba = this.#colors.get(color) ?? parseColor(`${owner}: color`, color as Color);
    if (typeof color === 'string') this.#colors.set(color, rgba);
    return rgba;
  }
}
