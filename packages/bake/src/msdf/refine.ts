// Where three edges crowd into a cell, no colouring serves them all. Such cells are found by walking along the edge,
// and their texels are then fitted to the shape directly, channel by channel.
import { clamp } from '@isofield/field/internal';
import { medianChannel } from '@isofield/field/math';
import type { Piece } from '../distances/piece.ts';
import type { Probe } from './probe.ts';

/** An MSDF's distances in texels, channel beside channel. A cell is the square between four texels' centres. */
export interface Channels {
  readonly values: Float32Array;
  readonly width: number;
  readonly height: number;
  readonly channels: number;
}

/** How far off the edge may be before its cell is fitted, and how far apart it is checked, in texels. */
const MOST_ERROR = 0.08;
const STRIDE = 0.4;

/** Samples along each side of a cell that is fitted. */
const SAMPLES = 4;
const ROUNDS = 10;

/** A sample may be off by this share of its distance, which leaves the freedom to get the edge itself right. */
const LEEWAY = 0.4;

/** Moves texels until the edge is where it should be. `most` is half the range. */
export function refine(image: Channels, pieces: readonly Piece[], probe: Probe, most: number): void {
  const { width, height } = image;
  const loose = new Uint8Array(width * height);
  const cells = new Set<number>();
  for (const cell of strayCells(image, pieces)) {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    loose[cell] = loose[cell + 1] = loose[cell + width] = loose[cell + width + 1] = 1;
    // The cells around share those texels, and must not suffer.
    for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, height - 2); row++)
      for (let column = Math.max(x - 1, 0); column <= Math.min(x + 1, width - 2); column++)
        cells.add(row * width + column);
  }
  const fits = Array.from(cells, (cell) => new CellFit(image, cell, loose, probe, most));
  for (let round = 0; round < ROUNDS; round++) for (const fit of fits) fit.pull(1.5 * (1 - round / ROUNDS));
}

/** The cells, by their top left texels, in which the median is not 0 along the edge. */
function strayCells({ values, width, height, channels }: Channels, pieces: readonly Piece[]): Set<number> {
  const cells = new Set<number>();
  const below = width * channels;
  for (const { edge, middleX, middleY } of pieces) {
    const { chord, curvature, cosine } = edge;
    const alongX = (edge.endX - edge.startX) / chord;
    const alongY = (edge.endY - edge.startY) / chord;
    const step = chord / Math.ceil(chord / STRIDE);
    for (let along = (step - chord) / 2; along < chord / 2; along += step) {
      const rise =
        (curvature * ((chord * chord) / 4 - along * along)) /
        (Math.sqrt(1 - (curvature * along) ** 2) + cosine);
      const x = middleX + along * alongX + rise * alongY;
      const y = middleY + along * alongY - rise * alongX;
      if (!(x >= 0 && y >= 0 && x < width - 1 && y < height - 1)) continue;
      const cell = (y | 0) * width + (x | 0);
      const at = cell * channels;
      const across = x - (x | 0);
      const down = y - (y | 0);
      const median = medianChannel(
        bilinear(values, at, channels, below, across, down),
        bilinear(values, at + 1, channels, below, across, down),
        bilinear(values, at + 2, channels, below, across, down),
      );
      if (Math.abs(median) > MOST_ERROR) cells.add(cell);
    }
  }
  return cells;
}

function bilinear(
  values: Float32Array,
  at: number,
  right: number,
  below: number,
  across: number,
  down: number,
): number {
  const top = values[at] + (values[at + right] - values[at]) * across;
  return top + (values[at + below] + (values[at + below + right] - values[at + below]) * across - top) * down;
}

/** One cell, and what the median should be at each of its samples. */
class CellFit {
  private readonly truths: number[] = [];

  constructor(
    private readonly image: Channels,
    private readonly cell: number,
    private readonly loose: Uint8Array,
    probe: Probe,
    private readonly most: number,
  ) {
    const [left, top] = [cell % image.width, Math.floor(cell / image.width)];
    for (let row = 0.5; row < SAMPLES; row++)
      for (let column = 0.5; column < SAMPLES; column++)
        this.truths.push(clamp(probe.ideal(left + column / SAMPLES, top + row / SAMPLES), -most, most));
  }

  /** At each sample that is off, draws the two channels that are nearest to being right toward the truth. */
  pull(strength: number): void {
    const { values, width, channels } = this.image;
    const at = this.cell * channels;
    const below = width * channels;
    for (let sample = 0; sample < SAMPLES * SAMPLES; sample++) {
      const across = ((sample % SAMPLES) + 0.5) / SAMPLES;
      const down = (Math.floor(sample / SAMPLES) + 0.5) / SAMPLES;
      const red = bilinear(values, at, channels, below, across, down);
      const green = bilinear(values, at + 1, channels, below, across, down);
      const blue = bilinear(values, at + 2, channels, below, across, down);
      const median = medianChannel(red, green, blue);
      const truth = this.truths[sample];
      const leeway = LEEWAY * Math.abs(truth);
      if (!(Math.abs(median - truth) > leeway)) continue;
      const goal = median > truth ? truth + leeway : truth - leeway;
      for (let channel = 0; channel < 3; channel++) {
        const lack = goal - (channel === 0 ? red : channel === 1 ? green : blue);
        // A channel that is further off than the median is outvoted, and one that is past the goal is right.
        const share = lack / (goal - median);
        if (share > 0 && share <= 1) this.nudge(channel, across, down, strength * lack);
      }
    }
  }

  private nudge(channel: number, across: number, down: number, amount: number): void {
    const { values, width, channels } = this.image;
    for (let corner = 0; corner < 4; corner++) {
      const texel = this.cell + (corner >> 1) * width + (corner & 1);
      const weight = (corner & 1 ? across : 1 - across) * (corner >> 1 ? down : 1 - down) * this.loose[texel];
      const at = texel * channels + channel;
      values[at] = clamp(values[at] + weight * amount, -this.most, this.most);
    }
  }
}
