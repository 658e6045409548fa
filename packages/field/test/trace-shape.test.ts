import { seededRandom } from '@isofield/harness/random';
import { expect, test } from 'vitest';
import { buildNode } from '../src/build.ts';
import { primitives } from '../src/catalogue.ts';
import { evaluate, outline } from '../src/index.ts';
import { Solids } from '../src/seams/solids.ts';

// The points of a rounded cross are cusps, where the walk can't tell the way on from the way back.
const CURVED =
  /^(blobbyCross|circleWave|circularArc|conic|cubic|ellipse|hyperbola|parabola.*|quadratic|roundedCross|spiral|squircle)$/;
const shapes = primitives.filter(({ type }) => type === 'shape');

function trace(field) {
  const part = { node: field.body, instance: 0, matrix: [1, 0, 0, 1, 0, 0] };
  return new Solids(undefined).areaOfAtom(part, [-400, -400, 400, 400]);
}

/** A shape with each of its typical lengths and angles changed by up to a fifth. */
function varied(definition, random) {
  const options = Object.entries(definition.options).map(([name, { default: typical, unit }]) => {
    if (name === 'width' && typical === 0) return [name, 9];
    const vary = (number) =>
      unit === 'length' || unit === 'angle' ? number * (0.8 + 0.4 * random()) : number;
    return [
      name,
      Array.isArray(typical) ? typical.map(vary) : typeof typical === 'number' ? vary(typical) : typical,
    ];
  });
  return buildNode(definition, [], { ...Object.fromEntries(options), center: [7, -3], rotation: random() });
}

test.each(shapes.filter(({ name }) => !CURVED.test(name)))(
  'the traced $name has the same distances',
  (definition) => {
    const random = seededRandom(3);
    for (let round = 0; round < 6; round++) {
      const field = varied(definition, random);
      const traced = outline({ contours: trace(field) });
      for (let point = 0; point < 50; point++) {
        const [x, y] = [160 * random() - 80, 160 * random() - 80];
        expect(evaluate(traced, x, y)).toBeCloseTo(evaluate(field, x, y), 6);
      }
    }
  },
);

test.each(shapes.filter(({ name }) => /^(ellipse|squircle|parabolaSegment)$/.test(name)))(
  'the $name is not taken for arcs',
  (definition) => expect(trace(varied(definition, seededRandom(1)))).toBeUndefined(),
);
