import { type Arc, distance, headingAt, lengthOf, pointAt, type Subpath, slice } from './arc.ts';

/** The most dashes in one path. */
const MAX_DASHES = 100_000;

/** A dash that reaches past a corner by less than this share of its subpath ends at the corner. */
const ROUNDING = 1e-11;

/** The dashes of subpaths, as SVG lays them out. A pattern of no length leaves them whole. */
export function dash(
  subpaths: readonly Subpath[],
  dashes: readonly number[],
  offset: number,
): readonly Subpath[] {
  const pattern = dashes.length % 2 === 0 ? dashes : [...dashes, ...dashes];
  const period = sum(pattern);
  if (period === 0) return subpaths;
  const lengths = subpaths.map(({ steps }) => sum(steps.map(lengthOf)));
  const count = Math.round(((sum(lengths) / period) * pattern.length) / 2);
  if (count > MAX_DASHES)
    throw new RangeError(`fromPath: ${count} dashes are past the limit of ${MAX_DASHES}`);

  // Where in the pattern each subpath starts. A dash of no length that is right at the start is drawn.
  let [first, position] = [0, -(((offset % period) + period) % period)];
  while (position < 0 && position + pattern[first % pattern.length] <= 0)
    position += pattern[first++ % pattern.length];

  return subpaths.flatMap((subpath, index) => {
    const length = lengths[index];
    if (length === 0) return first % 2 === 0 ? [subpath] : [];
    const tolerance = ROUNDING * length;
    const cut = cutter(subpath.steps, tolerance);
    const parts: Subpath[] = [];
    let [at, reached] = [position, 0];
    for (let turn = first; at < length - tolerance; turn++) {
      const end = at + pattern[turn % pattern.length];
      if (turn % 2 === 0) {
        parts.push(cut(Math.max(at, 0), end));
        reached = end;
      }
      at = end;
    }
    const wraps = subpath.closed && first % 2 === 0 && reached >= length - tolerance;
    if (!wraps) return parts;
    // A dash runs on through the start of a closed subpath.
    const last = parts.pop() as Subpath;
    return parts.length === 0
      ? [subpath]
      : [{ ...last, steps: [...last.steps, ...parts[0].steps] }, ...parts.slice(1)];
  });
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** Cuts out parts of a chain by their distances along it, which must rise from call to call. */
function cutter(arcs: readonly Arc[], tolerance: number): (start: number, end: number) => Subpath {
  let [index, passed] = [0, 0];
  const shareAt = (place: number) => Math.min(Math.max((place - passed) / lengthOf(arcs[index]), 0), 1);
  function advance(place: number): boolean {
    if (index === arcs.length - 1 || place <= passed + lengthOf(arcs[index])) return false;
    passed += lengthOf(arcs[index++]);
    return true;
  }

  return (start, end) => {
    while (advance(start + tolerance));
    const [first, share] = [arcs[index], shareAt(start)];
    const steps: Arc[] = [];
    do {
      const part = slice(arcs[index], shareAt(start), shareAt(end));
      if (distance(part.from, part.to) > tolerance) steps.push(part);
    } while (advance(end - tolerance));
    return { start: pointAt(first, share), steps, closed: false, heading: headingAt(first, share) };
  };
}
