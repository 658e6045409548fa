import { ColorRule, colorRuleOf, signsOf } from '@isofield/field/internal/tree';
import { Flag, NONE, type OPERATOR, Role } from './format.ts';
import { baseNeeds, type Needs, needsBoth, operandNeeds } from './needs.ts';
import type { RunWriter } from './runs.ts';
import type { Term } from './terms.ts';
import type { Values } from './values.ts';

/** A subtree of at most this many leaves is a unit: a tile tests it as a whole. */
const UNIT_LEAVES = 32;

/** An `OPERATOR` record on its way to a typed array. */
export type Operator = Partial<Record<keyof typeof OPERATOR.at, number>>;

/** Long operators whose operands a tile can only tell apart by first finding the nearest of them. */
export interface Region {
  readonly operators: Operator[];
  readonly isGreatest: boolean;
  /** How many leaves stand in its operands. */
  leaves: number;
}

/** Where a layer stands: its frame, and the operator of the group around it or `NONE`. */
export interface Setting {
  readonly frame: number;
  readonly group: number;
}

/** Where a term stands. */
interface Place {
  readonly parent: number;
  readonly needs: Needs;
  /** Whether the parent takes this term's absence to mean "far outside". */
  readonly mayVanish: boolean;
  readonly unitFirst: number;
  readonly region?: Region;
  /** Whether it is under a warp whose taps are in another unit. Its own units then can't be tested. */
  readonly isFed?: boolean;
}

/** Writes layers' terms out as operators, and hands their leaves to a `RunWriter`. */
export class Writer {
  readonly operators: Operator[] = [];
  readonly regions: Region[] = [];
  /** Leaves in units that a tile must keep wherever it is. */
  pinnedLeaves = 0;

  constructor(
    private readonly values: Values,
    private readonly runs: RunWriter,
  ) {}

  /**
   * Writes one pass of a layer, and returns its operator, for the caller to give it its paint. With no bound on the field's
   * slope there is no reach, since any value may be within a pixel of the edge.
   */
  writePass(term: Term, flags: number, { frame, group }: Setting, hasSlope = true): Operator {
    const isDistance = (flags & Flag.distance) !== 0;
    const needs: Needs = {
      far: isDistance || !hasSlope,
      deep: isDistance || !hasSlope,
      color: isDistance || flags & Flag.flat ? 'nowhere' : 'inside',
    };
    const place = { parent: NONE, needs, mayVanish: true, unitFirst: NONE };
    const parent = this.#addOperator(term, place, {
      role: Role.layer,
      flags: Flag.long | flags | (term.feeds?.reader === 'paint' ? Flag.readsTaps : 0),
      frame,
      group,
    });
    this.#write(term, { ...place, parent });
    return this.operators[parent];
  }

  /** Writes a group's operator, and what `writeWithin` puts in the group. */
  writeGroup(outer: Setting, isIsolated: boolean, writeWithin: (setting: Setting) => void): Operator {
    const { depth = 0, isolated = 0 } = this.operators[outer.group] ?? {};
    const operator: Operator = {
      role: Role.group,
      parent: NONE,
      group: outer.group,
      depth: depth + 1,
      isolated: isolated | (Number(isIsolated) << depth),
    };
    writeWithin({ frame: outer.frame, group: this.operators.push(operator) - 1 });
    operator.end = this.runs.leafCount;
    return operator;
  }

  #write(term: Term, place: Place): void {
    const isLong = term.operands.length > 0 && term.leaves > UNIT_LEAVES;
    if (!isLong && place.unitFirst === NONE) {
      if (place.region) place.region.leaves += term.leaves;
      else if (place.isFed) this.pinnedLeaves += term.leaves;
      else if (!place.mayVanish) this.pinnedLeaves += Math.min(term.leaves, UNIT_LEAVES);
    }
    if (term.operands.length === 0) {
      this.runs.writeLeaves(term, place.parent);
      return;
    }
    const own = isLong ? place : { ...place, unitFirst: Math.min(place.unitFirst, this.runs.leafCount) };
    if (term.role === 'tap') this.#writeTap(term, own);
    else if (term.feeds) this.#writeFeed(term, own, term.feeds);
    else this.#writeOperator(term, own);
  }

  #writeTap(term: Term, place: Place): void {
    const { values, runs } = this;
    const needs = operandNeeds(term, place.needs);
    const parent = this.#addOperator(term, place, {
      role: Role.tap,
      flags: Flag.firstIsLength | Flag.keepsFar | (place.unitFirst === NONE ? Flag.long : 0),
      input: values.reference(1) >> 3,
      operands: 1,
      keepFirst: runs.leafCount,
      keepEnd: runs.leafCount + term.leaves,
    });
    this.#write(term.operands[0], { ...place, parent, needs, mayVanish: false, region: undefined });
    this.operators[parent].secondInput = values.reference(runs.taps.hold(term)) >> 3;
  }

  #writeFeed(term: Term, place: Place, { reader, color }: NonNullable<Term['feeds']>): void {
    const { taps, leafCount } = this.runs;
    const { held } = taps;
    const last = term.operands[term.operands.length - 1];
    // Paint's taps are nothing to its field, which may still go.
    const mayVanish = reader === 'paint';
    const parent = this.#addOperator(term, place, {
      role: Role.feed,
      flags:
        Flag.needsBoth | (place.needs.far ? Flag.keepsFar : 0) | (place.unitFirst === NONE ? Flag.long : 0),
      colorRule: color === 'first' ? ColorRule.earlier : ColorRule.weighted,
      operands: term.operands.length,
      keepFirst: leafCount,
      keepEnd: leafCount + term.leaves - (mayVanish ? last.leaves : 0),
    });
    const ofTaps = { ...place, parent, mayVanish: false, region: undefined };
    const ofLast = { ...ofTaps, mayVanish, isFed: place.isFed || reader === 'warp' };
    for (const operand of term.operands) this.#write(operand, operand === last ? ofLast : ofTaps);
    // A feed that ends with a tap is only the start of another.
    if (last.role !== 'tap') taps.held = held;
  }

  #writeOperator(term: Term, place: Place): void {
    const { definition } = term.node;
    const role = term.role as keyof typeof Role;
    const needs = operandNeeds(term, place.needs);
    const isLong = place.unitFirst === NONE;
    const left = term.operands[term.swapped ? 1 : 0];
    const inverts = definition.type === 'modifier' && definition.inverts;
    const { unitFirst, isFed } = place;
    const mustKeepAll = needsBoth(term) || isFed;
    const mustKeepLeft = role === 'subtract' || inverts || !place.mayVanish;
    const isGreatest = role === 'intersect';
    const keepsFar = needs.far || isGreatest;
    const findsNearest = isLong && keepsFar && (isGreatest || role === 'union' || role === 'subtract');
    const keepFirst = this.runs.leafCount + (term.swapped && !mustKeepAll ? term.operands[0].leaves : 0);
    // Of a run, only the first instance is the left operand.
    const leftLeaves = left.operands.length > 0 ? left.leaves : 1;
    const described = describe(term, this.values);
    const parent = this.#addOperator(term, place, {
      ...described,
      kernel: this.runs.kernelOf(definition),
      role: Role[role],
      flags:
        described.flags |
        (term.swapped ? Flag.swapped : 0) |
        (isLong ? Flag.long : 0) |
        (keepsFar ? Flag.keepsFar : 0) |
        (needsBoth(term) ? Flag.needsBoth : 0) |
        (findsNearest ? Flag.findsNearest : 0),
      keepFirst,
      keepEnd: keepFirst + (mustKeepAll ? term.leaves : mustKeepLeft ? leftLeaves : 0),
    });

    let region: Region | undefined;
    if (findsNearest && !isFed) {
      // A subtraction's value is not the least of its cutters, so it can start a region but never continue one.
      const continues = role !== 'subtract' && place.region?.isGreatest === isGreatest;
      region = (continues && place.region) || { operators: [], isGreatest, leaves: 0 };
      if (!continues) this.regions.push(region);
      region.operators.push(this.operators[parent]);
    }
    const others: Place = { parent, needs, unitFirst, region, isFed, mayVanish: !isGreatest && !mustKeepAll };
    const ofLeft: Place =
      role === 'subtract'
        ? { parent, needs: baseNeeds(term, place.needs), unitFirst, isFed, mayVanish: false }
        : { ...others, mayVanish: others.mayVanish && !mustKeepLeft };
    for (const operand of term.operands) this.#write(operand, operand === left ? ofLeft : others);
  }

  #addOperator({ frame, leaves }: Term, { parent, unitFirst }: Place, members: Operator): number {
    const first = this.runs.leafCount;
    const end = first + leaves;
    return this.operators.push({ parent, first, end, unitFirst, frame, slot: NONE, ...members }) - 1;
  }
}

/** The members of a record that come from the node's definition and arguments. */
function describe({ node, role, operands }: Term, values: Values): Operator & { flags: number } {
  const { definition, args } = node;
  const [first, second] = Object.values(definition.options).map(({ unit }) => unit === 'length');
  return {
    flags: (first || role === 'difference' ? Flag.firstIsLength : 0) | (second ? Flag.secondIsLength : 0),
    input: values.reference(args[0] ?? 0) >> 3,
    secondInput: values.reference(args[1] ?? 0) >> 3,
    ...(definition.type === 'blend' && {
      support: definition.support,
      fade: definition.fade ?? 0,
      colorRule: colorRuleOf(definition),
      ...signsOf(definition),
    }),
    operands: operands.reduce((sum, operand) => sum + (operand.operands.length > 0 ? 1 : operand.leaves), 0),
  };
}
