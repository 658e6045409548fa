// CAD programs save each line and arc of an outline on its own, in any order and direction, and some of them twice.
import type { Contour, Vec2 } from '@isofield/field';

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

/** Joins contours whose ends are within `maxGap` into loops. `lines` are those that are part of none. */
export function joinContours(
  contours: readonly Contour[],
  maxGap: number,
): { loops: Contour[]; lines: Contour[] } {
  // With a cell of no width, no point would have one.
  const cell = Math.max(maxGap, 1e-9);
  const distinct = [...new Map(contours.map((contour) => [fingerprint(contour, cell), contour])).values()];
  const loops = distinct.filter(({ closed }) => closed);
  const lines: Contour[] = [];
  const joints = linkUp(
    distinct.filter(({ closed, points }) => !closed && points.length > 1),
    cell,
  );
  for (const start of joints) {
    // A walk drops each loop as it closes, and backs out of each dead end.
    const trail = [start];
    const steps: Contour[] = [];
    const visited = new Map([[start, 0]]);
    while (start.links.size > 0 || steps.length > 0) {
      const here = trail[trail.length - 1];
      const [link] = here.links;
      if (!link) {
        visited.delete(here);
        trail.pop();
        lines.push(...steps.splice(-1));
        continue;
      }
      for (const { links } of link.ends) links.delete(link);
      const isForward = link.ends[0] === here;
      const next = link.ends[isForward ? 1 : 0];
      steps.push(isForward ? link.contour : reversed(link.contour));
      const earlier = visited.get(next);
      if (earlier === undefined) visited.set(next, trail.push(next) - 1);
      else {
        for (const joint of trail.splice(earlier + 1)) visited.delete(joint);
        loops.push(loopOf(steps.splice(earlier)));
      }
    }
  }
  return { loops: loops.filter(({ points, bulges }) => points.length > 2 || bulges?.some(Boolean)), lines };
}

/** The same for contours that run along the same edges, from whichever point and in whichever direction. */
function fingerprint({ points, bulges, closed }: Contour, cell: number): string {
  const edges = points.slice(0, closed ? undefined : -1).map(([x, y], at) => {
    const [nextX, nextY] = points[(at + 1) % points.length];
    const bulge = bulges?.[at] ?? 0;
    const middle = [x + nextX + bulge * (nextY - y), y + nextY - bulge * (nextX - x)].map(
      (twice) => twice / 2,
    );
    const corners = [[x, y], middle, [nextX, nextY]].map(
      (point) => `${point.map((own) => Math.round(own / cell))}`,
    );
    return corners.sort().join(' ');
  });
  return edges.sort().join(';');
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

function loopOf(steps: readonly Contour[]): Contour {
  return {
    points: steps.flatMap(({ points }) => points.slice(0, -1)),
    bulges: steps.flatMap(bulgesOf),
    closed: true,
  };
}
