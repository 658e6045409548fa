import { box, circle, repeat, subtract, union } from '@isofield/field';
import { signedArea } from '@isofield/field/internal/outlines';
import { seededRandom } from '@isofield/harness/random';
import Module from 'manifold-3d';
import { expect, test } from 'vitest';
import { contourArcs, toSTL } from '../src/index.ts';

const library = await Module();
library.setup();

/** Reads an STL as a slicer does: corners at the same place are one. Manifold throws unless the mesh is then closed. */
function readSolid(bytes) {
  const view = new DataView(bytes.buffer);
  const corners = new Map();
  const triVerts = Uint32Array.from({ length: 3 * view.getUint32(80, true) }, (_, corner) => {
    const at = 96 + 50 * Math.floor(corner / 3) + 12 * (corner % 3);
    const place = [0, 4, 8].map((offset) => view.getFloat32(at + offset, true)).join();
    return corners.get(place) ?? corners.set(place, corners.size).size - 1;
  });
  expect(bytes.length).toBe(84 + (50 * triVerts.length) / 3);
  // Manifold would accept four triangles on one edge, which many slicers don't.
  const edges = Array.from(triVerts, (from, at) => `${from} ${triVerts[at % 3 === 2 ? at - 2 : at + 1]}`);
  expect(new Set(edges).size).toBe(edges.length);
  const vertProperties = Float32Array.from(
    [...corners.keys()].flatMap((place) => place.split(',').map(Number)),
  );
  return new library.Manifold(new library.Mesh({ numProp: 3, vertProperties, triVerts }));
}

test('a plate with holes in rows is closed, upright and in millimetres', () => {
  const holes = repeat(box({ size: 4 }), { spacing: 8, count: [4, 3] });
  const tab = circle({ center: [0, -30], radius: 5 });
  const plate = union([subtract(box({ size: [40, 30] }), holes), tab]);
  const solid = readSolid(toSTL(contourArcs(plate, { tolerance: 0.001 }), { height: 3, mmPerUnit: 2 }));
  expect(solid.volume() / (3 * 4 * (1200 - 12 * 16 + 25 * Math.PI))).toBeCloseTo(1, 3);
  const [large, small] = solid.decompose().sort((a, b) => b.volume() - a.volume());
  expect(large.genus()).toBe(12);
  expect(large.boundingBox()).toEqual({ min: [0, 0, 0], max: [80, 60, 3] });
  expect(small.boundingBox().max[1]).toBeCloseTo(100, 2);
});

test.each(Array.from({ length: 30 }, (_, seed) => seed))(
  'seeded tiles that meet at corners, and discs that touch, are closed: %d',
  (seed) => {
    const random = seededRandom(seed);
    const tiles = Array.from({ length: 100 }, (_, at) => [at % 10, Math.floor(at / 10)])
      .filter(() => random() < 0.6)
      .map((center) => (random() < 0.8 ? box({ size: 1, center }) : circle({ radius: 0.5, center })));
    const contours = contourArcs(union(tiles), { tolerance: 0.001 });
    const area = contours.reduce((sum, loop) => sum + signedArea(loop), 0);
    expect(readSolid(toSTL(contours, { height: 2 })).volume() / (2 * area)).toBeCloseTo(1, 2);
  },
);

test('what encloses nothing is refused', () => {
  const line = {
    points: [
      [0, 0],
      [1, 1],
    ],
    closed: false,
  };
  expect(() => toSTL([line], { height: 1 })).toThrow('a contour is open');
  expect(() => toSTL([], { height: 1 })).toThrow('enclose nothing');
  expect(() => toSTL([], {})).toThrow('height must be a number above 0');
});
