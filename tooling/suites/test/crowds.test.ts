// Crowds of small shapes, which the GPU bins and sifts by their discs. `random-trees-gpu` tries every shape so.
import {
  box,
  chamferUnion,
  circle,
  instances,
  ring,
  rotate,
  scale,
  smoothSubtract,
  smoothUnion,
  stairsUnion,
  translate,
  union,
} from '@isofield/field';
import { seededRandom } from '@isofield/harness/random';
import { layer, scene } from '@isofield/scene';
import { test } from 'vitest';
import { createBackends } from './trees/backends.ts';
import { expectSamePicture } from './trees/compare.ts';
import { crowdOf, padding, testCrowds, tipOf, VIEW as view } from './trees/crowds.ts';
import { SHAPES } from './trees/random-tree.ts';

const shapes = SHAPES.filter(({ name }) => /^(circle|box|segment|polygon)$/.test(name));

const crowd = (seed, count, size) => crowdOf(shapes, seed, count, size);

/** Circles whose values at the origin are these multiples of `k`. Each reaches the edge there only through the next. */
function chain(k, values) {
  const links = values.map((value, index) => {
    const center = [Math.cos(2.4 * index), Math.sin(2.4 * index)].map((share) => share * (value * k + 1));
    return circle({ center, radius: 1, color: index % 2 ? 'red' : 'blue' });
  });
  return [...padding, ...links];
}

const specks = smoothUnion(crowd(1, 300, 1.2), 0.8);
const fields = {
  specks,
  'more than 64 to a tile': smoothUnion(crowd(2, 400, 0.6), 1.5),
  'a hard union': union(crowd(3, 200, 2.5)),
  'a smooth chain': smoothUnion(chain(200, [1, 0.9, 0.7, 0.4, 0.05]), 200),
  'a chamfered chain': chamferUnion(chain(40, [3.2, 2.6, 1.8, 1, 0.2]), 40),
  'a stepped chain': stairsUnion(chain(40, [3, 2.25, 1.5, 0.75, 0]), 40),
  ...Object.fromEntries(shapes.map((kind) => [`the tip of a ${kind.name}`, tipOf(kind, 1)])),
  'trees among the leaves': smoothUnion(
    crowd(4, 150, 1.5).map((shape, index) => (index % 4 ? shape : ring(shape, 0.4))),
    1.5,
  ),
  'a crowd in a ring': ring(smoothUnion(crowd(5, 80, 1.5), 1.5), 1.5),
  'a crowd that cuts': smoothSubtract(box({ size: 30 }), specks, 1),
  'a crowd turned, mirrored and far away': translate(
    rotate(scale(translate(specks, [3000, 0]), [-1.5, 1.5]), Math.PI / 2),
    [0, 4500],
  ),
  'a squeezed crowd': scale(specks, [2, 0.7]),
};

const backends = createBackends();
const { usual, unpruned, withLimits } = backends;
testCrowds(backends, fields);

test('a crowd whose discs find no room on the device is drawn without them', async () => {
  // Enough for 20,000 circles, at 64 bytes each.
  const limits = {
    maxStorageBufferBindingSize: 1_300_000,
    maxBufferSize: 1_300_000,
    maxTextureDimension2D: 8192,
  };
  const random = seededRandom(6);
  const center = Float32Array.from({ length: 40_000 }, () => 600 * (random() - 0.5));
  const crowded = smoothUnion([instances(circle, { center, radius: 1 })], 1);
  expectSamePicture(await withLimits(limits).toImage(crowded, view), await usual.gpu.toImage(crowded, view));
});

test('a crowd above and below other layers', async () => {
  const drawing = scene([
    layer(box({ size: 99 }), { fill: 'gold' }),
    specks,
    circle({ radius: 7, color: '#00f8' }),
    rotate(specks, 1),
  ]);
  expectSamePicture(await usual.gpu.toImage(drawing, view), await unpruned.toImage(drawing, view));
});

test('shapes that ink only together are not pruned from between them', async () => {
  const centers = [0, 1, 2].map((at) =>
    [Math.cos, Math.sin].map((part) => 30 * part((2 * Math.PI * at) / 3)),
  );
  const field = smoothUnion(
    centers.map((center) => circle({ center, radius: 8 })),
    40,
  );
  const wide = { width: 256, height: 256, bounds: [-128, -128, 128, 128] };
  expectSamePicture(await usual.gpu.toImage(field, wide), await unpruned.toImage(field, wide));
});
