// A multi-channel texture is read as the median of three channels, each mixed between four texels. Where that comes
// out wrong, this samples the true distance across the cell, and nudges its texels until the median agrees.
import { clamp } from '@isofield/field/internal/geometry';
import { medianChannel } from '@isofield/field/math';
import type { Channels } from './planes.ts';
import type { Probe } from './probe.ts';

/** Samples along each side of a cell. */
const SAMPLES = 4;

/** A sample may be off by this share of its distance, which leaves the freedom to get the edge itself right. */
const LEEWAY = 0.45;

/** A sample within this many texels of the edge is pulled in every round, and any other once in a period. */
const NEAR = 0.3;
const ROUNDS = 8;
const FAR_PERIOD = 4;
const FIRST_STRENGTH = 1.8;

/** A cell's samples are no further than this from its centre. */
const SAMPLE_RADIUS = Math.SQRT1_2 * (1 - 1 / SAMPLES);

/** One channel, between the four texels of a cell. */
export function bilinear(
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

/** Fits the loose texels of some cells to the shape. A cell goes by the number of its top left texel. */
export class CellFit {
  /** The samples near the edge, and the others. Each is a cell, a place across and down it, and the true distance. */
  private readonly near: number[] = [];
  private readonly far: number[] = [];

  /** `loose` is 1 for each texel that may move, and `most` is half the range. */
  constructor(
    private readonly image: Channels,
    private readonly loose: Uint8Array,
    private readonly most: number,
  ) {}

  add(cell: number, probe: Probe): void {
    const left = cell % this.image.width;
    const top = (cell - left) / this.image.width;
    probe.focus(left + 0.5, top + 0.5, SAMPLE_RADIUS);
    for (let down = 0.5 / SAMPLES; down < 1; down += 1 / SAMPLES) {
      for (let across = 0.5 / SAMPLES; across < 1; across += 1 / SAMPLES) {
        const truth = clamp(probe.idealInFocus(left + across, top + down), -this.most, this.most);
        (Math.abs(truth) < NEAR ? this.near : this.far).push(cell, across, down, truth);
      }
    }
  }

  /** Pulls ever more softly. The far samples only keep specks away, and need fewer turns. */
  solve(): void {
    for (let round = 1; round <= ROUNDS; round++) {
      const strength = FIRST_STRENGTH * (1 - (round - 1) / ROUNDS);
      if (round % FAR_PERIOD === 0) this.pull(this.far, strength);
      this.pull(this.near, strength);
    }
  }

  /** At each sample that is off, draws the two channels that are nearest to being right toward the truth. */
  private pull(samples: readonly number[], strength: number): void {
    const { values, width, channels } = this.image;
    const below = width * channels;
    for (let sample = 0; sample < samples.length; sample += 4) {
      const cell = samples[sample] | 0;
      const across = samples[sample + 1];
      const down = samples[sample + 2];
      const truth = samples[sample + 3];
      const at = cell * channels;
      const red = bilinear(values, at, channels, below, across, down) - truth;
      const green = bilinear(values, at + 1, channels, below, across, down) - truth;
      const blue = bilinear(values, at + 2, channels, below, across, down) - truth;
      const leeway = LEEWAY * Math.abs(truth);
      // The median is past a limit if two channels are. Counting them takes no branch, where sorting them takes three.
      const above = +(red > leeway) + +(green > leeway) + +(blue > leeway);
      const under = +(red < -leeway) + +(green < -leeway) + +(blue < -leeway);
      if ((above | under) < 2) continue;
      const median = medianChannel(red, green, blue);
      const goal = above > 1 ? leeway : -leeway;
      for (let channel = 0; channel < 3; channel++) {
        const lack = goal - (channel === 0 ? red : channel === 1 ? green : blue);
        // A channel that is further off than the median is outvoted, and one that is past the goal is right.
        const share = lack / (goal - median);
        if (share > 0 && share <= 1) this.nudge(cell, channel, across, down, strength * lack);
      }
    }
  }

  /** Shares an amount among the loose ones of a cell's texels, as bilinear filtering weighs them. */
  private nudge(cell: number, channel: number, across: number, down: number, amount: number): void {
    const { width } = this.image;
    this.move(cell, channel, (1 - across) * (1 - down) * amount);
    this.move(cell + 1, channel, across * (1 - down) * amount);
    this.move(cell + width, channel, (1 - across) * down * amount);
    this.move(cell + width + 1, channel, across * down * amount);
  }

  private move(texel: number, channel: number, amount: number): void {
    const { values, channels } = this.image;
    const at = texel * channels + channel;
    values[at] = clamp(values[at] + this.loose[texel] * amount, -this.most, this.most);
  }
}
