import type { Kernel } from '@isofield/field/internal/graph';
import { definitions, type Option } from '@isofield/field/internal/options';
import { primitives } from '@isofield/field/internal/tree';
import { type Random, seeded } from './random.ts';

const SCALES = [1, 1e-3, 1e4];
const ROWS_PER_SCALE = 120;
const ANY_LENGTH = { default: 60, unit: 'length', help: '' } as const;

/** The node whose kernel this is, if any. */
export const definitionOf = ({ name }: Kernel) =>
  primitives.find(({ type, kernel }) => type !== 'warp' && kernel?.name === name);

/** The options that a kernel ends with, if it belongs to a node. A warp has two kernels. */
const optionsOf = ({ name }: Kernel) =>
  primitives.find(({ kernel, spread }) => kernel?.name === name || spread?.name === name)?.options ?? {};

/** A raw kernel's `sweep` is an angle, as it is on any node. Other numbers are taken for lengths of either sign. */
function undeclared({ name }: { name: string }): Option {
  // A probe tells something only if it is near zero.
  if (name === 'inward') return { ...ANY_LENGTH, default: 10 };
  const namesakes = definitions.flatMap(({ options }) => options[name] ?? []);
  return namesakes.find(({ unit }) => unit === 'angle') ?? ANY_LENGTH;
}

/** The library of values counts in tiles, and its other numbers are mostly shares of one. */
function inTiles({ name }: { name: string }): Option {
  if (/^(x|y|t|turns)$/.test(name)) return { default: 4, unit: 'ratio', help: '' };
  return { default: 4, min: 0, max: /^(seed|count|octaves)$/.test(name) ? 8 : 1, unit: 'ratio', help: '' };
}

/** What each of a kernel's numbers is. */
function columnsOf(kernel: Kernel): Option[] {
  if (/^(noise(?!Spread)|pattern|palette|inkByRank|fadeToMean)/.test(kernel.name))
    return kernel.parameters.map(inTiles);
  const options = Object.values(optionsOf(kernel));
  const declared = options.flatMap((option) => [option.default].flat().map(() => option));
  return [
    ...kernel.parameters.slice(0, kernel.parameters.length - declared.length).map(undeclared),
    ...declared,
  ];
}

function draw(random: Random, option: Option, scale: number, onLattice: boolean): number {
  if (option.choices) return Math.floor(random(0, option.choices.length));
  const { unit, min = -Infinity, max = Infinity, integer } = option;
  const reach = unit === 'angle' ? 7 : 2 * (Math.max(...[option.default].flat().map(Math.abs)) || 30);
  // A coarse lattice makes zeros, ties and points exactly on edges common.
  let value = onLattice
    ? random.pick([-2, -1, 0, 0, 1, 1, 2, 4]) * (unit === 'length' ? 16 : 1)
    : random(Math.max(min, -reach), Math.min(max, reach));
  if (max < Infinity && random() < 0.05) value = max;
  value = Math.min(Math.max(integer ? Math.round(value) : value, min), max);
  return Math.fround(unit === 'length' ? value * scale : value);
}

/** Seeded arguments at three scales, a third of them degenerate. Each is exactly an f32. */
export function rowsFor(kernel: Kernel): number[][] {
  const random = seeded(7);
  const columns = columnsOf(kernel);
  return SCALES.flatMap((scale) =>
    Array.from({ length: ROWS_PER_SCALE }, (_, row) =>
      columns.map((option) => draw(random, option, scale, row % 3 === 0)),
    ),
  );
}
