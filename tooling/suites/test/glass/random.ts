import { box, circle, smoothUnion } from '@isofield/field';
import { seededRandom } from '@isofield/harness/random';
import { group, layer, scene } from '@isofield/scene';

/** A seeded scene of glass and paint in nested groups, and a view of it. */
export function randomGlassScene(seed) {
  const random = seededRandom(seed);
  const between = (low, high) => low + (high - low) * random();
  const sometimes = (chance, make) => (random() < chance ? make() : undefined);
  const color = (alpha) => [random(), random(), random(), alpha];
  const center = () => [between(-45, 45), between(-35, 35)];
  const shape = () =>
    random() < 0.5
      ? circle({ center: center(), radius: between(8, 24) })
      : box({ center: center(), size: [between(12, 50), between(12, 50)], rotation: between(0, 3) });
  const paint = () => layer(shape(), { fill: color(between(0.6, 1)) });
  const glass = () =>
    layer(smoothUnion([shape(), shape()], 12), {
      backdrop: {
        blur: sometimes(0.7, () => between(0, 16)),
        refraction: between(-8, 12),
        dispersion: sometimes(0.6, random),
        width: between(6, 20),
      },
      fill: sometimes(0.5, () => color(0.3)),
      stroke: sometimes(0.3, () => ({ color: color(0.6), width: 3 })),
      bevel: sometimes(0.4, () => ({ width: between(3, 20) })),
      shadow: sometimes(0.3, () => ({ offset: [2, 5] })),
      opacity: sometimes(0.3, () => between(0.3, 1)),
      clip: sometimes(0.2, () => circle({ radius: 40 })),
      blendMode: sometimes(0.15, () => 'multiply'),
    });
  const member = (depth) =>
    depth === 0
      ? (random() < 0.5 ? glass : paint)()
      : group([member(depth - 1), member(depth - 1)], {
          rotation: sometimes(0.5, () => between(-3, 3)),
          scale: sometimes(0.4, () => [between(-1.4, -0.7), between(0.7, 1.4)]),
          opacity: sometimes(0.4, () => between(0.4, 1)),
          clip: sometimes(0.25, () => circle({ radius: 45 })),
          mask: sometimes(0.15, () => layer(circle({ radius: 50 }), { feather: 40 })),
          blur: sometimes(0.2, () => between(0, 5)),
        });
  return {
    seed,
    drawing: scene([paint(), paint(), member(1), member(2), glass()], seed % 2 ? {} : { background: '#468' }),
    viewport: { width: 48, height: 40, bounds: [-60, -50, 60, 50] },
  };
}
