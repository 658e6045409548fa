// CAD programs save each line and arc of an outline on its own, in any order and direction.
import type { Contour } from '../outlines/contour.ts';
import type { Vec2 } from '../scalar.ts';

/** Where ends meet. */
interface Joint {
  readonly point: Readonly<Vec2>;
  readonly links: Set<Link>;
}

/** An open contour between two joints. */
interface Link {
  readonly contour: Contour;
  readonly ends: readonly [Joint, Joint];
}

/** Closed contours, and the open ones that are part of none. */
interface Joined {
  readonly loops: Contour[];
  readonly lines: Contour[];
}

/** With a cell of no width, no point would have one. */
const LEAST_CELL = 1e-9;

/** Joins contours whose ends are within `maxGap` into loops. */
export function joinContours(contours: readonly Contour[], maxGap: number): Joined {
  // Ends that truly meet go first, or the steps of a finely divided curve would be taken for gaps.
  const near = joinWithin(
    contours.filter(({ closed, points }) => !closed && points.length > 1),
    maxGap / 1000,
  );
  const { loops, lines } = joinWithin(near.lines, maxGap);
  const all = contours.filter(({ closed }) => closed).concat(near.loops, loops);
  return { loops: all.filter(({ points, bulges }) => points.length > 2 || bulges?.some(Boolean)), lines };
}

function joinWithin(contours: readonly Contour[], gap: number): Joined {
  const joined: Joined = { loops: [], lines: [] };
  // From loose ends first, so that a line stays in one piece.
  const joints = linkUp(contours, Math.max(gap, LEAST_CELL)).sort((a, b) => a.links.size - b.links.size);
  for (const joint of joints) walkFrom(joint, joined);
  return joined;
}

/** Uses up the links that a joint leads to. It drops each loop as it closes, and backs out of each dead end. */
function walkFrom(start: Joint, { loops, lines }: Joined): void {
  const trail = [start];
  const steps: Contour[] = [];
  const visited = new Map([[start, 0]]);
  function backTo(index: number): Contour[] {
    for (const joint of trail.splice(index + 1)) visited.delete(joint);
    return steps.splice(index);
  }
  while (start.links.size > 0 || steps.length > 0) {
    const here = trail[trail.length - 1];
    const [link] = here.links;
    if (!link) {
      const fork = trail.findLastIndex(({ links }) => links.size > 0);
      lines.push(chainOf(backTo(Math.max(fork, 0)), false));
      continue;
    }
    for (const { links } of link.ends) links.delete(link);
    const isForward = link.ends[0] === here;
    const next = link.ends[isForward ? 1 : 0];
    steps.push(isForward ? link.contour : reversed(link.contour));
    const earlier = visited.get(next);
    if (earlier === undefined) visited.set(next, trail.push(next) - 1);
    else loops.push(chainOf(backTo(earlier), true));
  }
}

function linkUp(contours: readonly Contour[], cell: number): Joint[] {
  const grid = new Map<string, Joint[]>();
  function jointAt(point: Readonly<Vec2>): Joint {
    const [column, row] = point.map((own) => Math.floor(own / cell));
    const around = [0, -1, 1].flatMap((dx) =>
      [0, -1, 1].flatMap((dy) => grid.get(`${column + dx} ${row + dy}`) ?? []),
    );
    const near = around.find(({ point: [x, y] }) => Math.hypot(x - point[0], y - point[1]) <= cell);
    if (near) return near;
    const joint = { point, links: new Set<Link>() };
    grid.set(`${column} ${row}`, [...(grid.get(`${column} ${row}`) ?? []), joint]);
    return joint;
  }
  for (const { points, bulges } of contours) {
    const ends = [jointAt(points[0]), jointAt(points[points.length - 1])] as const;
    const contour = { points: [ends[0].point, ...points.slice(1, -1), ends[1].point], bulges, closed: false };
    const link = { contour, ends };
    for (const { links } of ends) links.add(link);
  }
  return [...grid.values()].flat();
}

const bulgesOf = ({ points, bulges }: Contour) => points.slice(1).map((_, at) => bulges?.[at] ?? 0);

function reversed(contour: Contour): Contour {
  return {
    points: contour.points.toReversed(),
    bulges: bulgesOf(contour)
      .map((bulge) => 0 - bulge)
      .reverse(),
    closed: false,
  };
}

function chainOf(steps: readonly Contour[], closed: boolean): Contour {
  const points = steps.flatMap((step) => step.points.slice(0, -1));
  const end = closed ? [] : steps[steps.length - 1].points.slice(-1);
  return { points: [...points, ...end], bulges: steps.flatMap(bulgesOf), closed };
}
