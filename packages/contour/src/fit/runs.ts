// A run is a stretch of samples on one true line or circle. Keeping runs whole gives a hole its very radius.
import { hypot } from '@isofield/field/internal/geometry';
import { wrapAngle } from '@isofield/field/internal/outlines';
import { ARRIVAL, DEPARTURE, distanceBetween, WORDS, X, Y } from '../trace/curve.ts';
import { ALIGNED } from './style.ts';

export interface Run {
  readonly to: number;
  readonly turn: number;
  readonly length: number;
}

/** The angles from the chord between two samples to the curve's directions at them. */
export function anglesToChord(samples: Float64Array, from: number, to: number): [number, number] {
  const start = from * WORDS;
  const end = to * WORDS;
  const chord = Math.atan2(samples[end + Y] - samples[start + Y], samples[end + X] - samples[start + X]);
  return [wrapAngle(samples[start + DEPARTURE] - chord), wrapAngle(samples[end + ARRIVAL] - chord)];
}

/** An arc's chord over its length. */
const chordShare = (turn: number) => (turn === 0 ? 1 : Math.sin(turn / 2) / (turn / 2));

/** The run that starts at a sample. It may be empty. */
export function runFrom(samples: Float64Array, from: number, limit: number): Run {
  let [to, turn, length] = [from, 0, 0];
  for (; to < limit; to++) {
    if (to > from && samples[to * WORDS + ARRIVAL] !== samples[to * WORDS + DEPARTURE]) break;
    const [before, after] = anglesToChord(samples, to, to + 1);
    const step = distanceBetween(samples, to, to + 1) / chordShare(after - before);
    const kink = (turn * step - (after - before) * length) / (length + step);
    if (!(Math.abs(before + after) < ALIGNED && Math.abs(kink) < ALIGNED)) break;
    turn += after - before;
    length += step;
  }
  return { to, turn, length };
}

type Pose = [x: number, y: number, angle: number];

function advance([x, y, angle]: Pose, curvature: number, length: number): Pose {
  const turn = curvature * length;
  const chord = length * chordShare(turn);
  return [x + chord * Math.cos(angle + turn / 2), y + chord * Math.sin(angle + turn / 2), angle + turn];
}

/** Moves a run's last sample on to where the run meets the next, if one follows smoothly within `near`. */
export function slideToJoint(samples: Float64Array, run: Run, limit: number, near: number): void {
  const { to } = run;
  const at = to * WORDS;
  const next = runFrom(samples, to + 1, Math.min(limit, to + 3));
  if (next.length === 0 || samples[at + ARRIVAL] !== samples[at + DEPARTURE]) return;
  const own = run.turn / run.length;
  const other = next.turn / next.length;
  const start: Pose = [samples[at + X], samples[at + Y], samples[at + DEPARTURE]];
  const turn = wrapAngle(samples[at + WORDS + ARRIVAL] - start[2]);
  const chord = distanceBetween(samples, to, to + 1);

  // The two curvatures share the gap's length so as to make up its turn.
  let [length, joint, end] = [chord, start, start];
  for (let round = 0; round < 3; round++) {
    const ahead = (turn - other * length) / (own - other);
    if (!(ahead > 0 && ahead < length)) return;
    joint = advance(start, own, ahead);
    end = advance(joint, other, length - ahead);
    length *= chord / hypot(end[0] - start[0], end[1] - start[1]);
  }
  if (hypot(end[0] - samples[at + WORDS + X], end[1] - samples[at + WORDS + Y]) < near)
    samples.set([...joint, joint[2]], at);
}
