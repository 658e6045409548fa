// A corner stays sharp if the pieces that meet there differ in colour. So does a thin stroke or gap, if its sides do.
import { clamp } from '@isofield/field/internal/geometry';
import type { Piece } from '../distances/piece.ts';
import type { Tiles } from '../distances/tiles.ts';

/** The cosine of the least turn that is a corner, which is about 5°. */
const CORNER_COSINE = 0.996;

/** Pieces that are closer than this many texels share cells. */
const CROWDED = 2.5;

/** A stretch of a loop that has one colour. */
interface Run {
  readonly pieces: readonly Piece[];
  /** The runs on either side, which must have other colours. */
  readonly neighbours: readonly number[];
  /** The runs that come close, some more than once, and what it would cost to share a colour with each. */
  readonly rivals: number[];
  readonly costs: number[];
  crowding: number;
  color: number;
}

/** Gives each piece one of three colours. */
export function colorLoops(loops: readonly (readonly Piece[])[], tiles: Tiles): void {
  const runs: Run[] = [];
  for (const loop of loops) {
    const parts = splitAtCorners(loop);
    const first = runs.length;
    for (const [index, pieces] of parts.entries()) {
      for (const piece of pieces) piece.run = runs.length;
      const neighbours = [index + 1, index + parts.length - 1].map((other) => first + (other % parts.length));
      runs.push({ pieces, neighbours, rivals: [], costs: [], crowding: 0, color: -1 });
    }
  }
  for (const run of runs) for (const piece of run.pieces) findRivals(piece, runs, tiles);

  // With two neighbours and three colours, a run has one left in any order. The most crowded choose first.
  for (const run of runs.toSorted((a, b) => b.crowding - a.crowding)) {
    const costs = [0, 0, 0];
    for (let rival = 0; rival < run.rivals.length; rival++) {
      const { color } = runs[run.rivals[rival]];
      if (color >= 0) costs[color] += run.costs[rival];
    }
    for (const other of run.neighbours) if (runs[other].color >= 0) costs[runs[other].color] = Infinity;
    run.color = costs.indexOf(Math.min(costs[0], costs[1], costs[2]));
    for (const piece of run.pieces) piece.color = run.color;
  }
}

function splitAtCorners(loop: readonly Piece[]): (readonly Piece[])[] {
  const cuts: number[] = [];
  for (let index = 0, before = loop[loop.length - 1]; index < loop.length; before = loop[index++]) {
    const { leaveX, leaveY } = loop[index];
    if (before.arriveX * leaveX + before.arriveY * leaveY < CORNER_COSINE) cuts.push(index);
  }
  if (cuts.length === 0) return [loop];
  // A teardrop's one corner needs two colours, so it changes again halfway round.
  if (cuts.length === 1) cuts.push(cuts[0] + (loop.length >> 1));
  const twice = loop.concat(loop);
  return cuts.map((cut, index) => twice.slice(cut, cuts[index + 1] ?? cuts[0] + loop.length));
}

function findRivals({ middleX, middleY, run, edge }: Piece, runs: readonly Run[], tiles: Tiles): void {
  const [x, y] = [clamp(middleX, 0, tiles.width - 1), clamp(middleY, 0, tiles.height - 1)];
  const [before, after] = runs[run].neighbours;
  for (const other of tiles.at(x, y)) {
    if (other.run === run || other.run === before || other.run === after) continue;
    if (other.isBeyond(middleX, middleY, CROWDED)) continue;
    const cost = (CROWDED - other.distance(middleX, middleY)) * Math.min(edge.chord, other.edge.chord);
    if (cost <= 0) continue;
    addRival(runs[run], other.run, cost);
    addRival(runs[other.run], run, cost);
  }
}

function addRival(run: Run, other: number, cost: number): void {
  run.rivals.push(other);
  run.costs.push(cost);
  run.crowding += cost;
}
