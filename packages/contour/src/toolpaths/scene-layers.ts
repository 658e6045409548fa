import type { ColorValue, CutLayer } from '@isofield/field';
import { isColorValue } from '@isofield/field/internal/graph';
import { toNode } from '@isofield/field/internal/tree';
import { footprint, group, type Layer, type Scene, scene } from '@isofield/scene';
import { listOf, type PlacedLayer, parseColor, roleOfLayer, toHex } from '@isofield/scene/internal/drawings';
import { linesOf } from './lines.ts';
import type { Tracing } from './trim.ts';

const ROLE_COLORS = { cut: '#ff0000', score: '#0000ff', engrave: '#000000' };

/** A cutter's software tells jobs apart by colour, so no two get the same while these last. */
const SPARE_COLORS = ['#000000', '#ff0000', '#0000ff', '#00e000', '#ff00ff', '#00e0e0', '#ff8000', '#d0d000'];

/** The ids of a layer and of the groups around it, from the inside out. */
export const idsOf = ({ layer, groups }: PlacedLayer): string[] =>
  [layer.options, ...groups.toReversed()].flatMap(({ id }) => id ?? []);

/** A scene's layers as jobs. Each goes by its nearest id that gives it a role, or else by its nearest, and those of one name go together. */
export function jobsOf(placed: readonly PlacedLayer[], tracing: Tracing) {
  const byName = new Map<string, PlacedLayer[]>();
  for (const [at, one] of placed.entries()) {
    const ids = idsOf(one);
    const name = ids.find(roleOfLayer) ?? ids[0] ?? `layer ${at + 1}`;
    if (!byName.get(name)?.push(one)) byName.set(name, [one]);
  }
  const used = new Set<string>();
  return Array.from(byName, ([name, members]): Omit<CutLayer, 'contours'> & { drawing: Scene } => {
    const role = roleOfLayer(name);
    const { stroke, fill, field }: Layer = members[0].layer;
    const own = [listOf(stroke).at(-1)?.color, fill, field.options.color].find(isColorValue) as
      | ColorValue
      | undefined;
    const wishes = [
      ...(own ? [toHex(parseColor(name, own))] : []),
      ...(role ? [ROLE_COLORS[role]] : []),
      ...SPARE_COLORS,
    ];
    const color = wishes.find((wish) => !used.has(wish)) ?? wishes[0];
    used.add(color);
    const drawing = scene(regroup(members, 0));
    const lines = linesOf(toNode('toolpaths', footprint(drawing)).body, tracing);
    return { name, color, isFilled: role === 'engrave', lines, drawing };
  });
}

/** Some layers within copies of their groups, from one depth on, which hold no others. */
function regroup(placed: readonly PlacedLayer[], depth: number): Layer[] {
  const runs: PlacedLayer[][] = [];
  for (const one of placed) {
    const [last, around] = [runs.at(-1), one.groups[depth]];
    if (around && last?.[0].groups[depth] === around) last.push(one);
    else runs.push([one]);
  }
  return runs.map((run) => {
    const around = run[0].groups[depth];
    return around ? group(regroup(run, depth + 1), around.options) : run[0].layer;
  });
}
