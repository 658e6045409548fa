import { readArguments } from '@isofield/field/internal/graph';
import { toArguments } from '@isofield/field/internal/options';
import type { ShapeDefinition } from '@isofield/field/internal/tree';
import { type Random, seeded } from '../kernels/random.ts';
import type { Outline } from './outline.ts';
import { type Point, polar, TURN } from './pieces.ts';

const RANDOM_SETS = 60;
const HUGE_RADIUS = 9999;

/** One set of a shape's options, and the points at which to try it. */
export interface Trial {
  options: Record<string, unknown>;
  /** The options as the kernel takes them. */
  numbers: number[];
  outline: Outline;
  /** Roughly how far the shape reaches from the origin. Tolerances are shares of it. */
  size: number;
  points: Point[];
}

/** The values of one of an option's numbers at which formulas tend to break. */
function endsOf(name: string, { unit, min = -Infinity, max = Infinity }): number[] {
  const usual = {
    length: name === 'cornerRadius' ? [0, 4, HUGE_RADIUS] : [0, 32, 64, -32],
    angle: [0, TURN / 4, TURN / 2, TURN, -TURN / 4, -TURN],
    count: [1, 2, 3, 4],
    ratio: [0, 0.5, 1, -1],
  }[unit];
  return [...new Set([min, max, ...usual])].filter((end) => Number.isFinite(end) && end >= min && end <= max);
}

function drawNumber(random: Random, name: string, option, endShare: number): number {
  const { unit, min = -Infinity, max = Infinity, integer } = option;
  if (random() < endShare) return random.pick(endsOf(name, option));
  const reach = unit === 'angle' ? 7 : 2 * (Math.max(...[option.default].flat().map(Math.abs)) || 10);
  const value = random(Math.max(min, -reach), Math.min(max, reach));
  return integer ? Math.round(value) : value;
}

/** The defaults; each option at each of its ends, also with round corners; equal points; then random sets. */
function optionSets({ options }: ShapeDefinition, random: Random): Trial['options'][] {
  const declared = Object.entries(options);
  const setOf = (pick) => Object.fromEntries(declared.map(([name, option]) => [name, pick(option, name)]));
  const fill = (option, draw) => (Array.isArray(option.default) ? option.default.map(draw) : draw());
  const defaults = setOf((option) => option.default);

  const changes = declared.flatMap(([name, option]) => {
    const ends = option.choices ?? endsOf(name, option).map((end) => fill(option, () => end));
    const twins = declared.filter(([other, { unit, default: value }]) => {
      return other !== name && unit === option.unit && value.length === 2 && option.default.length === 2;
    });
    return [...ends, ...twins.map(([other]) => defaults[other])].map((value) => ({ [name]: value }));
  });
  const rounded = options.cornerRadius ? [{ cornerRadius: fill(options.cornerRadius, () => 6) }] : [];
  const noLengths = setOf((option) =>
    option.unit === 'length' ? fill(option, () => Math.max(0, option.min ?? 0)) : option.default,
  );
  const drawn = Array.from({ length: RANDOM_SETS }, (_, index) =>
    setOf((option, name) =>
      option.choices
        ? random.pick(option.choices)
        : fill(option, () => drawNumber(random, name, option, [0, 0.3, 0.9][index % 3])),
    ),
  );
  const varied = [{}, ...rounded].flatMap((base) =>
    changes.map((change) => ({ ...defaults, ...base, ...change })),
  );
  return [defaults, noLengths, ...varied, ...drawn];
}

function sizeOf({ options }: ShapeDefinition, given: Trial['options'], outline: Outline): number {
  const lengths = outline.isEndless
    ? Object.keys(options).flatMap((name) => (options[name].unit === 'length' ? given[name] : []))
    : outline.pieces.flatMap(({ points }) => points.flat());
  const reach = lengths.reduce<number>((most, length: number) => Math.max(most, Math.abs(length)), 0);
  return Math.max(reach + outline.margin, 1);
}

/** Points on the axes and diagonals, where folds meet; on and near the boundary; all around; and far off. */
function pointsFor({ pieces, margin, isEndless }: Outline, size: number, random: Random): Point[] {
  const repeat = (count: number, draw: () => Point) => Array.from({ length: count }, draw);
  const onLattice = () => random.pick([0, 0, 16, -16, 32, -32, size, -size, size / 2, -size / 2]);
  const around = (reach: number, center?: Point) => polar(random(0, reach), random(0, TURN), center);
  const onPiece = (t: number) =>
    isEndless ? random.pick(pieces).nearest(around(size)) : random.pick(pieces).at(t);
  return [
    [0, 0],
    ...repeat(8, () => [onLattice(), onLattice()]),
    ...repeat(3, () => onPiece(random.pick([0, 0.5, 1]))),
    ...repeat(16, () => around(margin + 0.2 * size, onPiece(random()))),
    ...repeat(24, () => around(1.6 * size)),
    ...repeat(4, () => around(12 * size)),
  ];
}

/** Seeded trials of a shape, without the options that it refuses. */
export function trialsOf(definition: ShapeDefinition, outlineOf: (options) => Outline): Trial[] {
  const random = seeded(Number(process.env.SEED ?? 4));
  return optionSets(definition, random).flatMap((options) => {
    const numbers = readArguments(toArguments(definition.name, definition.options, options), undefined);
    if (definition.fault?.(...numbers)) return [];
    const outline = outlineOf(options);
    const size = sizeOf(definition, options, outline);
    return { options, numbers, outline, size, points: pointsFor(outline, size, random) };
  });
}
