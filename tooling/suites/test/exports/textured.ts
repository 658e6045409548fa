import { box, circle, param } from '@isofield/field';
import { seededRandom } from '@isofield/harness/random';
import { component, group, layer, scene, texture } from '@isofield/scene';

const random = seededRandom(5);

/** Sides that are powers of two, with no clear pixel, so that any engine makes the same mipmaps. It has no symmetry. */
export function speckles(width, height, alphaAt = () => 255) {
  const colorAt = (pixel) => [
    (255 * (pixel % width)) / width,
    (255 * pixel) / (width * height),
    255 * random(),
    alphaAt(),
  ];
  const data = Uint8ClampedArray.from(
    Array.from({ length: width * height }, (_, pixel) => colorAt(pixel)).flat(),
  );
  return { data, width, height };
}

const fill = (image, options) => ({ fill: { type: 'image', image, ...options } });
// Their names mean something to the functions that read them.
const level = texture('level');
const tile = component('tile', { radius: 9 }, ({ radius }) =>
  layer(circle({ radius }), fill(texture('texture'), { wrap: 'repeat', filter: 'nearest', size: 30 })),
);

/** Two textures and a fill's own pixels: at their own size, shrunk, squeezed and magnified. */
export const textured = {
  drawing: scene([
    layer(box({ size: [50, 70], center: [-30, 5] }), fill(level)),
    group([layer(box({ size: 60 }), fill(level, { size: [70, 9], wrap: 'repeat' }))], {
      center: [25, -10],
      rotation: 0.4,
      scale: 0.6,
    }),
    layer(box({ size: 24, center: [45, 30] }), fill(speckles(128, 64), { center: [45, 30], size: [24, 12] })),
    tile({ radius: param('levelSize', 16), center: [12, 26] }),
  ]),
  params: { level: speckles(64, 128), texture: speckles(4, 8) },
};

/** What to bind to each slot, by its name in the engine. */
export const slotImages = ({ textures }, params = textured.params) =>
  Object.fromEntries(textures.map(({ param, name, image }) => [name, params[param] ?? image]));
