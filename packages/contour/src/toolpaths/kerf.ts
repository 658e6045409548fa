// An offset can change what is cut: it closes gaps and fills holes that are narrower than the tool. This finds where,
// by asking which point of the original edge each bit of the new path runs beside.
import type { Contour, Vec2 } from '@isofield/field';
import { BoxIndex, clamp } from '@isofield/field/internal/geometry';
import { boxOfContour, type Edge, edgesOf, signedArea } from '@isofield/field/internal/outlines';

/** A place where an offset changes more than the size. */
export interface Loss {
  /** Growing closes a `gap` or loses a `hole`. Shrinking breaks a `neck` or loses a `part`. */
  readonly kind: 'gap' | 'hole' | 'neck' | 'part';
  /** The middle of it, or for a gap or a neck one of its ends. */
  readonly at: Vec2;
}

/** A point of the original loops. */
interface Contact {
  readonly loop: number;
  /** How far round the loop it is. */
  readonly along: number;
  readonly point: Vec2;
}

/** Compares loops with their offset. It also gives, for each loop of the offset, the number of one that it came from. */
export function compareOffset(
  before: readonly Contour[],
  after: readonly Contour[],
  offset: number,
  tolerance: number,
): { losses: Loss[]; origins: number[] } {
  const width = Math.abs(offset);
  const lengths = before.map(() => 0);
  const sources = before.flatMap((contour, loop) =>
    edgesOf([contour]).map((edge) => {
      lengths[loop] += edge.chord;
      return { edge, loop, start: lengths[loop] - edge.chord };
    }),
  );
  const index = new BoxIndex(sources.map(({ edge }) => edge.box));

  function contactOf([x, y]: Vec2): Contact | undefined {
    const near = index.meeting([x, y, x, y], width + 4 * tolerance).map((at) => sources[at]);
    if (near.length === 0) return undefined;
    const { edge, loop, start } = near.reduce((a, b) =>
      b.edge.distanceTo(x, y) < a.edge.distanceTo(x, y) ? b : a,
    );
    const share = clamp(edge.share(x, y), 0, 1);
    return { loop, along: start + share * edge.chord, point: edge.pointAt(share) };
  }

  /** In a corner, the path skips a stretch of the edge that the corner's angle explains. Any more is a gap. */
  function skipsTooMuch(a: Contact, b: Contact, arriving: Edge, leaving: Edge): boolean {
    const back = arriving.reversed();
    const cosine = clamp(-back.tangentX * leaving.tangentX - back.tangentY * leaving.tangentY, -1, 1);
    const skipped = Math.min(Math.abs(a.along - b.along), lengths[a.loop] - Math.abs(a.along - b.along));
    return skipped > width * (4 + 6 * Math.tan(Math.acos(cosine) / 2)) + 8 * tolerance;
  }

  const losses: Loss[] = [];
  const reached = new Set<number>();
  const fused = new Set<string>();
  const origins = after.map((contour) => {
    const edges = edgesOf([contour]);
    const step = (edge: Edge) => Math.min(0.5, (width / 4 + tolerance) / edge.chord);
    let origin = 0;
    for (const [at, leaving] of edges.entries()) {
      const arriving = edges.at(at - 1) as Edge;
      const [a, b] = [arriving.pointAt(1 - step(arriving)), leaving.pointAt(step(leaving))].map(contactOf);
      if (!a || !b) continue;
      origin = b.loop;
      reached.add(a.loop).add(b.loop);
      // Two loops that fuse do so at both ends of the gap, and are told of once.
      const pair = [a.loop, b.loop].sort().join();
      if (a.loop === b.loop ? !skipsTooMuch(a, b, arriving, leaving) : fused.has(pair)) continue;
      fused.add(pair);
      const middle: Vec2 = [(a.point[0] + b.point[0]) / 2, (a.point[1] + b.point[1]) / 2];
      losses.push({ kind: offset > 0 ? 'gap' : 'neck', at: middle });
    }
    return origin;
  });
  for (const [loop, contour] of before.entries()) {
    if (reached.has(loop)) continue;
    const [left, top, right, bottom] = boxOfContour(contour);
    const kind = offset < 0 ? 'part' : signedArea(contour) < 0 ? 'hole' : 'gap';
    losses.push({ kind, at: [(left + right) / 2, (top + bottom) / 2] });
  }
  return { losses, origins };
}
