import { Arrangement } from './arrangement.ts';
import type { Edge } from './edge.ts';
import { Effort } from './effort.ts';

/**
 * The ways around all that some lines divide the plane into, each with its face on the right. So a room runs clockwise
 * on screen, and the outside of each connected set of lines the other way. No two of the lines may run together.
 */
export function facesOf(owner: string, lines: readonly Edge[], snap: number): Edge[][] {
  const { edges, vertices } = new Arrangement(lines, snap, new Effort(owner, lines.length));
  // Each edge is walked both ways. The two have neighbouring numbers.
  const ways = edges.flatMap((edge) => [edge, edge.reversed()]);
  const exits = Array.from({ length: vertices.count }, (): number[] => []);
  for (const [way, { from }] of ways.entries()) exits[from].push(way);
  const next = new Int32Array(ways.length);
  for (const around of exits) {
    // Taken a little way out, directions also tell tangent edges apart.
    const reach = Math.min(...around.map((way) => ways[way].chord)) / 2;
    const heading = (edge: Edge) => {
      const [x, y] = edge.pointAt(reach / edge.chord);
      return Math.atan2(y - edge.startY, x - edge.startX);
    };
    around.sort((a, b) => heading(ways[a]) - heading(ways[b]));
    for (const [place, way] of around.entries()) next[way ^ 1] = around.at(place - 1) as number;
  }

  const faces: Edge[][] = [];
  const isWalked = new Uint8Array(ways.length);
  for (let first = 0; first < ways.length; first++) {
    const face: Edge[] = [];
    for (let way = first; !isWalked[way]; way = next[way]) {
      isWalked[way] = 1;
      face.push(ways[way]);
    }
    if (face.length > 0) faces.push(face);
  }
  return faces;
}
