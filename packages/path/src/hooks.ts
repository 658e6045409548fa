// Rounding can leave a Bézier handle a hair away from its end, pointing anywhere. The curve then starts with a hook
// too small to see, but a stroke would sweep a whole lobe around it.
import type { Vec2 } from '@isofield/field';
import { distance, turnBetween } from './arc.ts';
import { Cubic } from './curves.ts';
import type { Trace } from './trace.ts';

/** A handle is tiny if it is under both of these shares: of its curve's size, and of the stroke's width. */
const [OF_CURVE, OF_WIDTH] = [0.003, 0.1];

/** A tiny handle makes a hook if it is askew by more than this many radians. */
const LEAST_HOOK = 0.02;

type Point = Readonly<Vec2>;

/** A subpath for a stroke of some width, with the handles that make hooks moved onto their ends. */
export function withoutHooks(trace: Trace, width: number): Trace {
  return { ...trace, steps: trace.steps.map((step) => (step instanceof Cubic ? unhook(step, width) : step)) };
}

function unhook({ from, first, second, to }: Cubic, width: number): Cubic {
  const size = Math.max(distance(from, first), distance(from, second), distance(from, to));
  const tiny = Math.min(OF_CURVE * size, OF_WIDTH * width);
  const forward = straighten(from, [first, second, to], tiny);
  const backward = straighten(to, [forward[1], forward[0], from], tiny);
  return new Cubic(from, backward[1], backward[0], to);
}

/** `points` are the curve's other three, in order from `end`. The first that is not close gives its true direction. */
function straighten(end: Point, points: readonly Point[], tiny: number): Point[] {
  const lead = points.findIndex((point) => distance(end, point) >= tiny);
  const headingTo = ([x, y]: Point) => Math.atan2(y - end[1], x - end[0]);
  const isAskew = (point: Point) =>
    Math.abs(turnBetween(headingTo(point), headingTo(points[lead]))) > LEAST_HOOK;
  return points.map((point, at) => (at < lead && isAskew(point) ? end : point));
}
