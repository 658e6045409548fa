// An offset of lines and arcs is lines and arcs, so it needs no tracing. Each edge is moved sideways and joined to the
// next. The loops that this gives cross themselves, but their winding number counts the area and the bands beside it.
import type { Contour, Vec2 } from '@isofield/field';
import { type Area, boundaryOf, type Edge, edgesOf, loopOf } from '@isofield/field/internal/outlines';

/** In radians. Edges that meet at a smaller angle are one smooth curve. */
const NO_TURN = 1e-7;

/** An area grown by a distance, or shrunk by a negative one, with round corners. */
export function offsetArea(area: Area, offset: number): Contour[] {
  // To shrink is to grow the outside, whose winding number is 0 to the inside's −1.
  const loops = area.map((loop) => {
    const edges = edgesOf([loop]);
    return leftSide(offset > 0 ? edges : edges.map((edge) => edge.reversed()).reverse(), Math.abs(offset));
  });
  return boundaryOf('toolpaths', loops, (winding) => winding * offset > 0).map(loopOf);
}

function leftSide(edges: readonly Edge[], width: number): Contour {
  const [points, bulges]: [Vec2[], number[]] = [[], []];
  function add(point: Vec2, bulge = 0): void {
    points.push(point);
    bulges.push(bulge);
  }
  const besideStart = ({ startX, startY, tangentX, tangentY }: Edge, by: number): Vec2 => [
    startX + by * tangentY,
    startY - by * tangentX,
  ];
  for (const [at, edge] of edges.entries()) {
    // The band of a tight inward arc ends at its centre.
    const isTight = edge.curvature * width <= -1;
    add(besideStart(edge, width), isTight ? 0 : edge.bulge);
    if (isTight) add(besideStart(edge, -1 / edge.curvature));

    const [back, next] = [edge.reversed(), edges[(at + 1) % edges.length]];
    const sine = back.tangentY * next.tangentX - back.tangentX * next.tangentY;
    const signed = Math.atan2(sine, -back.tangentX * next.tangentX - back.tangentY * next.tangentY);
    if (Math.abs(signed) < NO_TURN) continue;
    // At a cusp the way round is all rounding. Going round the outside is right for a tip, and harmless in a notch.
    const turn = signed < NO_TURN - Math.PI ? Math.PI : signed;
    add(besideStart(back, -width), turn > 0 ? Math.tan(turn / 4) : 0);
    if (turn < 0) add([edge.endX, edge.endY]);
  }
  return { points, bulges, closed: true };
}
