import type { SceneNode } from '@isofield/scene/internal/drawings';
import { demandsOf, type Members, NONE, type Program } from '@isofield/scene/internal/program';
import { GRID_WORKGROUP, type LEVEL, SHADE_WORKGROUP, WORKGROUP } from '../shaders/layouts.ts';
import { isDeep, type PassName, type Workload } from '../shaders/sources.ts';
import type { Tuning } from './tuning.ts';

type Level = Members<typeof LEVEL>;

/** One dispatch. */
export interface Step {
  readonly pass: PassName;
  readonly level: Level;
  readonly workgroups: readonly [number, number];
}

/** The dispatches of a frame, and the words that they need in each working buffer. */
export interface Plan {
  readonly steps: readonly Step[];
  readonly words: Record<'entries' | 'owners' | 'tiles' | 'survivors' | 'counters', number>;
}

/** Tile sizes to go through, cheapest first. Each level costs a few dispatches, whatever the work in it. */
const LADDERS = [[8], [32, 8], [64, 8], [128, 32, 8], [256, 32, 8], [512, 128, 32, 8]];

/** The entries that a finest tile has for a list of its own. One with sides 4 times as long has 8 times as many. */
const SPARE_SIZE = 32;

/** While binning compiles, a scene of up to this many leaves is drawn without it: `prune` runs on each of these levels. */
export const MOST_UNBINNED_LEAVES = 4096;
const UNBINNED_LADDER = [128, 32, 8];

const roundToChunk = (entries: number) => Math.ceil(entries / 32) * 32;

/** The most that a scene's frames may have to do, whatever its parameters. */
export function workloadOf(scene: SceneNode, unbinnedLeaves: number): Workload {
  const demands = demandsOf(scene);
  return { isBinned: demands.leafCount > unbinnedLeaves, isDeep: isDeep(demands) };
}

/** Lays out the levels of tiles for one program at one size. `maxWords` is the most that a buffer holds. */
export function planFrame(
  program: Program,
  width: number,
  height: number,
  tuning: Tuning,
  maxWords: number,
): Plan {
  const { leafCount, slotCount, pinnedLeaves } = program;
  const gridOf = (size: number) => [Math.ceil(width / size), Math.ceil(height / size)] as const;
  const tilesOf = (size: number) => gridOf(size)[0] * gridOf(size)[1];
  const overGrid = (size: number) => gridOf(size * GRID_WORKGROUP);
  const isBinned = leafCount > tuning.unbinnedLeaves;
  const isAffordable = (size: number) => !isBinned || leafCount * tilesOf(size) <= tuning.firstLevelTests;
  const prunesEveryLevel = !isBinned && leafCount > SPARE_SIZE;
  const cheapest = LADDERS.find(([first]) => isAffordable(first)) ?? LADDERS[LADDERS.length - 1];
  const sizes = tuning.tileSizes ?? (prunesEveryLevel ? UNBINNED_LADDER : cheapest);

  const words = { entries: roundToChunk(leafCount), owners: 0, tiles: 0, survivors: 0, counters: 0 };
  const take = (buffer: keyof typeof words, count: number) => {
    words[buffer] += count;
    return words[buffer] - count;
  };
  const finest = sizes[sizes.length - 1];
  const spareSizeOf = (size: number) =>
    size === finest || prunesEveryLevel
      ? Math.min(leafCount, Math.ceil(SPARE_SIZE * (size / finest) ** 1.5))
      : 0;
  const spareWordsOf = (size: number) => roundToChunk(spareSizeOf(size) * tilesOf(size));
  const spareWords = sizes.reduce((sum, size) => sum + spareWordsOf(size), 0);
  // A shape lands in a few tiles of each level, and a tile holds a few shapes however few there are.
  const wanted = sizes.map((size, index) =>
    Math.min(
      tilesOf(size) * roundToChunk(leafCount),
      index === sizes.length - 1 ? 16 * leafCount + 32 * tilesOf(size) : 10 * leafCount + 256 * tilesOf(size),
      isBinned ? tuning.maxCapacity : 0,
    ),
  );
  const share = Math.min(
    1,
    (maxWords - words.entries - spareWords) / wanted.reduce((sum, next) => sum + next, 1),
  );

  const resolved = leafCount + program.warpCount + program.operatorCount;
  const steps: Step[] = [{ pass: 'resolve', level: {}, workgroups: [Math.ceil(resolved / WORKGROUP), 1] }];
  let parent = { size: 0, capacity: words.entries, link: { parentTiles: NONE } as Level };
  for (const [index, size] of sizes.entries()) {
    const isFinest = index === sizes.length - 1;
    const grid = gridOf(size);
    const fan = parent.size ? [parent.size / size, parent.size / size] : grid;
    const capacity = Math.floor((wanted[index] * share) / 32) * 32;
    const tasks = (blockChunks: number) => Math.ceil(parent.capacity / 32 / blockChunks) * fan[0] * fan[1];
    const level = {
      ...parent.link,
      grid,
      fan,
      tileSize: size,
      isFinest: Number(isFinest),
      isBinned: Number(isBinned),
      // Pruning a list is serial. On a coarse level that only pays where binning is left with many pinned leaves.
      longestPruned: isFinest || prunesEveryLevel ? NONE : 16 * pinnedLeaves,
      tiles: take('tiles', 2 * tilesOf(size)) / 2,
      entries: take('entries', capacity),
      capacity,
      spare: take('entries', spareWordsOf(size)),
      spareSize: spareSizeOf(size),
      asked: take('counters', 1),
      filled: take('counters', 1),
      tallies: [16, 256, 4096].map((blockChunks) => take('counters', tasks(blockChunks))),
      nearest: take('counters', isBinned ? slotCount * tilesOf(size) : 0),
    };
    if (isBinned) {
      words.survivors = Math.max(words.survivors, tasks(1));
      const workgroups = [
        Math.ceil(Math.min(tasks(parent.size ? 4 : 1), tuning.maxThreads) / WORKGROUP),
        1,
      ] as const;
      if (slotCount > 0) steps.push({ pass: 'classify', level: { ...level, findsNearest: 1 }, workgroups });
      steps.push(
        { pass: 'classify', level, workgroups },
        { pass: 'allocate', level, workgroups: overGrid(size) },
        { pass: 'scatter', level, workgroups },
      );
    }
    if (isFinest || prunesEveryLevel || pinnedLeaves > SPARE_SIZE)
      steps.push({ pass: 'prune', level, workgroups: overGrid(size) });
    const { tiles, entries, filled } = level;
    const link = { parentTiles: tiles, parentColumns: grid[0], parentEntries: entries, parentFilled: filled };
    parent = { size, capacity, link };
  }
  steps.push({
    pass: isDeep({ stack: program.stack, taps: program.tapCount }) ? 'shadeDeep' : 'shade',
    level: { ...parent.link, fan: [parent.size || 1, parent.size || 1] },
    workgroups: [Math.ceil(width / SHADE_WORKGROUP.width), Math.ceil(height / SHADE_WORKGROUP.height)],
  });
  words.owners = Math.ceil(words.entries / 32);
  return { steps: steps.filter(({ workgroups }) => workgroups[0] > 0), words };
}
