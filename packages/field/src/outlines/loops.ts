import { fract } from '../scalar.ts';
import { Edge } from './edge.ts';

/** Edges whose directions differ by less than this many radians go on as one. */
const SLIGHTEST_KINK = 1e-11;

/** Joins edges end to end. It gives nothing unless as many leave each vertex as arrive there. */
export function chainLoops(edges: readonly Edge[], vertexCount: number): Edge[][] | undefined {
  // A linked list of the edges that leave each vertex, by their numbers plus one.
  const first = new Int32Array(vertexCount);
  const next = new Int32Array(edges.length + 1);
  for (let link = 1; link <= edges.length; link++) {
    next[link] = first[edges[link - 1].from];
    first[edges[link - 1].from] = link;
  }

  /** Takes the sharpest right turn, which keeps to one filled corner. */
  function takeExit(vertex: number, arrival?: Edge): Edge | undefined {
    const head = first[vertex];
    let [best, beforeBest] = [head, 0];
    for (let before = head; arrival && next[before] > 0; before = next[before]) {
      if (isSharper(arrival, edges[next[before] - 1], edges[best - 1]))
        [best, beforeBest] = [next[before], before];
    }
    if (best === head) first[vertex] = next[best];
    else next[beforeBest] = next[best];
    return best > 0 ? edges[best - 1] : undefined;
  }

  const loops: Edge[][] = [];
  for (const { from: start } of edges) {
    if (first[start] === 0) continue;
    const loop: Edge[] = [];
    for (let edge = takeExit(start); ; edge = takeExit(edge.to, edge)) {
      if (!edge) return undefined;
      const whole = loop.length > 0 && joined(loop[loop.length - 1], edge);
      if (whole) loop[loop.length - 1] = whole;
      else loop.push(edge);
      if (edge.to === start) break;
    }
    const whole = joined(loop[loop.length - 1], loop[0]);
    loops.push(whole ? [whole, ...loop.slice(1, -1)] : loop);
  }
  return loops;
}

function isSharper(arrival: Edge, exit: Edge, other: Edge): boolean {
  const back = arrival.reversed();
  // Taken a little way out, directions also tell tangent edges apart.
  const reach = Math.min(back.chord, exit.chord, other.chord) / 2;
  const heading = (edge: Edge) =>
    Math.atan2(edge.tangentY, edge.tangentX) + Math.asin((edge.curvature * reach) / 2);
  const opening = (edge: Edge) => fract((heading(back) - heading(edge)) / (2 * Math.PI));
  return opening(exit) < opening(other);
}

/** Two edges as one, if they are parts of one line, or of one quadrant of a circle. */
function joined(a: Edge, b: Edge): Edge | undefined {
  if (Math.abs(a.curvature - b.curvature) * (a.chord + b.chord) > SLIGHTEST_KINK) return undefined;
  if ((a.endX - a.startX) * (b.endX - b.startX) < 0 || (a.endY - a.startY) * (b.endY - b.startY) < 0)
    return undefined;
  const whole = new Edge(a.startX, a.startY, b.endX, b.endY, a.curvature);
  const kink = Math.abs(whole.tangentX - a.tangentX) + Math.abs(whole.tangentY - a.tangentY);
  return kink < SLIGHTEST_KINK ? whole : undefined;
}
