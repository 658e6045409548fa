import { box, circle, param } from '@isofield/field';
import { add, fract } from '@isofield/field/animate';
import { seededRandom } from '@isofield/harness/random';
import { component, group, layer, type Scene, scene, silhouette } from '@isofield/scene';
import type { Animation } from '../scenes.ts';

const button = component(
  'button',
  { tint: 'teal', charge: { default: 1, min: 0, max: 1 }, size: 1 },
  ({ tint, charge, size }) =>
    group(
      [
        layer(box({ size: 64, cornerRadius: 14 }), {
          fill: { type: 'linear', from: [0, -32], to: [0, 32], colors: [tint, '#123'] },
          stroke: { color: 'white', width: 2 },
        }),
        layer(circle({ radius: 24 }), {
          fill: { type: 'conic', colors: ['gold', '#0008'], stops: [charge, charge] },
        }),
        layer(box({ size: 20, cornerRadius: 3, rotation: Math.PI / 4 }), { fill: tint }),
      ],
      { scale: size, opacity: 0.8 },
    ),
);

/** `count` uses of one component, scattered evenly. Each has its own colour and size, and a charge that moves. */
export function buttons(count: number, width: number, height: number): Animation & { scene: Scene } {
  const random = seededRandom(count);
  const clock = param('clock', 0);
  const drawing = scene(
    Array.from({ length: count }, () =>
      button({
        tint: [random(), random(), random(), 1],
        charge: fract(add(clock, random())),
        size: (0.7 * Math.sqrt((width * height) / count) * (0.5 + random())) / 64,
        center: [random() * width, random() * height],
      }),
    ),
  );
  return { scene: drawing, field: silhouette(drawing), params: (frame) => ({ clock: frame / 60 }) };
}
