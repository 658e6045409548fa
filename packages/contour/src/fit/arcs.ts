// Fits lines and arcs to a traced curve's samples, for cutters and DXF files, which have no other curves.
import { mix } from '@isofield/field/internal/geometry';
import { wrapAngle } from '@isofield/field/internal/outlines';
import { distanceBetween, lastOf, SHARP, startAt, WORDS, X, Y } from '../trace/curve.ts';
import { distanceToEdge, Edge } from './edge.ts';
import { anglesToChord, runFrom, slideToJoint } from './runs.ts';
import { ALIGNED, edgeBetween, furthest, type Style } from './style.ts';

/** An arc that turns further than this is made two, since its ends would say little about its circle. */
const MOST_TURN = 1.6 * Math.PI;
/** A share of the tolerance that is as good as none. */
const TRIFLE = 0.002;

/**
 * Lines and arcs that join smoothly. A true line or circle is one edge, and any other stretch is covered by biarcs:
 * pairs of arcs that share the curve's direction at both ends.
 */
export class Arcs implements Style {
  readonly bends = true;

  constructor(readonly tolerance: number) {}

  open(samples: Float64Array): Float64Array {
    const last = lastOf(samples);
    const run = runFrom(samples, 0, last);
    if (run.to === last) return samples;
    // Where the first sample is just short of a joint, the joint after that one serves.
    const chosen = run.to > 0 ? run : runFrom(samples, 1, last);
    if (chosen.length === 0 || chosen.to === last) return samples;
    slideToJoint(samples, chosen, last, TRIFLE * this.tolerance);
    return startAt(samples, chosen.to);
  }

  reach(samples: Float64Array, from: number, limit: number): number {
    const run = runFrom(samples, from, limit);
    const isWhole = Math.abs(run.turn) <= MOST_TURN;
    const to = isWhole ? run.to : (from + run.to) >> 1;
    const isArc = to > from && this.#arc(samples, from, to) !== undefined;
    if (isArc && (to === limit || !isWhole)) return to;
    if (!isArc || Math.abs(run.turn) < SHARP) {
      const other = furthest(from, limit, (end) => this.#fits(samples, from, end, biarc(samples, from, end)));
      if (!isArc || distanceBetween(samples, from, other) > 2 * run.length) return other;
    }
    slideToJoint(samples, run, limit, TRIFLE * this.tolerance);
    return to;
  }

  edges(samples: Float64Array, from: number, to: number): Edge[] {
    const edges = this.#arc(samples, from, to) ?? biarc(samples, from, to);
    return edges ?? [edgeBetween(samples, from, to, 0)];
  }

  /** The one line or arc through a span's ends and its middle, if it has the curve's directions and keeps near it. */
  #arc(samples: Float64Array, from: number, to: number): Edge[] | undefined {
    const [before, after] = anglesToChord(samples, from, to);
    const middle = (from + to) >> 1;
    const direction = (start: number, end: number) =>
      Math.atan2(
        samples[end * WORDS + Y] - samples[start * WORDS + Y],
        samples[end * WORDS + X] - samples[start * WORDS + X],
      );
    const half =
      middle > from ? wrapAngle(direction(middle, to) - direction(from, middle)) : (after - before) / 2;
    if (!(Math.abs(before + half) + Math.abs(after - half) < 10 * ALIGNED)) return undefined;
    const sag = (Math.abs(half) * distanceBetween(samples, from, to)) / 4;
    const isLine = Math.abs(half) < 10 * ALIGNED && sag < 10 * TRIFLE * this.tolerance;
    const edges = [edgeBetween(samples, from, to, isLine ? 0 : Math.tan(half / 2))];
    return this.#fits(samples, from, to, edges) ? edges : undefined;
  }

  /** Whether some edges pass near all samples of a span, and near the chords between them. */
  #fits(samples: Float64Array, from: number, to: number, edges: Edge[] | undefined): boolean {
    if (!edges) return false;
    const { tolerance } = this;
    const stride = distanceBetween(samples, from, to) / 16;
    for (let sample = from; sample < to; sample++) {
      const at = sample * WORDS;
      const parts = 2 * Math.ceil(Math.min(16, distanceBetween(samples, sample, sample + 1) / stride) / 2);
      for (let part = 0; part < parts; part++) {
        const x = mix(samples[at + X], samples[at + WORDS + X], part / parts);
        const y = mix(samples[at + Y], samples[at + WORDS + Y], part / parts);
        if (distanceToEdge(edges[0], x, y) <= tolerance) continue;
        if (edges.length === 1 || !(distanceToEdge(edges[1], x, y) <= tolerance)) return false;
      }
    }
    return true;
  }
}

/** The biarc whose joint is as far from one end as from the other, unless the curve doubles back. */
function biarc(samples: Float64Array, from: number, to: number): Edge[] | undefined {
  const [before, after] = anglesToChord(samples, from, to);
  if (!(Math.max(Math.abs(before), Math.abs(after)) <= Math.PI / 2)) return undefined;
  const { x, y, endX, endY } = edgeBetween(samples, from, to, 0);
  const out = Math.tan((after - before) / 4) / 2;
  const [jointX, jointY] = [(x + endX) / 2 + out * (endY - y), (y + endY) / 2 - out * (endX - x)];
  const atJoint = -(before + after) / 2;
  return [
    new Edge(x, y, jointX, jointY, Math.tan((atJoint - before) / 4)),
    new Edge(jointX, jointY, endX, endY, Math.tan((after - atJoint) / 4)),
  ];
}
