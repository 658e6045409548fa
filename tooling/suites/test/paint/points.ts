// Single pixels, worked by hand. Colours are premultiplied.
import { box, circle, param, union } from '@isofield/field';
import { layer, scene } from '@isofield/scene';
import { test } from 'vitest';
import { expectPixel } from './images.ts';

/** Its right edge is at x = 100. */
const square = box({ size: 200 });
const colors = ['red', 'blue'];
const [RED, BLUE, CLEAR] = [
  [255, 0, 0, 255],
  [0, 0, 255, 255],
  [0, 0, 0, 0],
];
const QUARTER = [191.25, 0, 63.75, 255];
const HALF = [127.5, 0, 127.5, 255];
const grey = (level, alpha = 255) => [level, level, level, alpha];
const linear = { type: 'linear', from: [0, 0], to: [40, 0], colors };
const image = {
  type: 'image',
  size: 40,
  image: { width: 2, height: 2, data: Uint8Array.of(...RED, ...BLUE, 0, 255, 0, 0, 0, 255, 0, 255) },
};
const stroke = (align, rest = {}) => ({ fill: 'red', stroke: { color: 'blue', width: 10, align, ...rest } });
const slope = { width: 20, profile: 'straight', steepness: 1 };
const lit = (angle) => ({ fill: '#808080', bevel: { ...slope, angle, elevation: Math.PI / 4 } });
const bands = { type: 'distance', scale: 1, spacing: 10, inside: 'red', outside: '#00f8', edge: 'lime' };

const ROWS = [
  ['a linear gradient', { fill: linear }, [10, 7], QUARTER],
  ['past the last stop', { fill: linear }, [70, 0], BLUE],
  [
    'uneven stops',
    { fill: { ...linear, colors: ['lime', ...colors], stops: [0, 0.2, 1] } },
    [16, 0],
    QUARTER,
  ],
  ['a step, antialiased', { fill: { ...linear, stops: [0.5, 0.5] } }, [19.75, 0], QUARTER],
  ['a stop before an earlier one', { fill: { ...linear, stops: [0.5, 0] } }, [19, 0], RED],
  [
    'a fade to transparent, with no grey',
    { fill: { ...linear, colors: ['white', 'transparent'] } },
    [20, 0],
    grey(127.5, 127.5),
  ],
  ['a radial gradient', { fill: { type: 'radial', center: [1, 1], radius: 20, colors } }, [4, 5], QUARTER],
  ['a radial gradient of no size', { fill: { type: 'radial', radius: 0, colors } }, [4, 5], BLUE],
  ['a conic gradient, clockwise', { fill: { type: 'conic', start: Math.PI / 2, colors } }, [-30, 0], QUARTER],
  ["a conic gradient's seam", { fill: { type: 'conic', colors } }, [90, 0], HALF],
  ['a ramp', { fill: { type: 'ramp', from: 0, to: -80, colors } }, [80, 0], QUARTER],
  ["an image's top left texel", { fill: image }, [-10, -10], RED],
  ['between two texels', { fill: image }, [-5, -30], QUARTER],
  ['a transparent texel, whose colour must not bleed', { fill: image }, [-10, 0], [127.5, 0, 0, 127.5]],
  ['the nearest texel', { fill: { ...image, filter: 'nearest' } }, [-1, -1], RED],
  ['a repeated image', { fill: { ...image, wrap: 'repeat' } }, [-30, 30], BLUE],
  [
    'a repeated image of no size, which is its mean',
    { fill: { ...image, size: 0, wrap: 'repeat' } },
    [30.75, 9.75],
    [63.75, 63.75, 63.75, 191.25],
  ],
  ['an inside stroke', stroke('inside'), [91, 0], BLUE],
  ['within a centred stroke', stroke('center'), [94, 0], RED],
  ['beyond a centred stroke', stroke('center'), [106, 0], CLEAR],
  ['an outside stroke', stroke('outside'), [109, 0], BLUE],
  ['where an outside stroke meets the fill', stroke('outside'), [100, 0], HALF],
  ['a translucent stroke over the fill', stroke('center', { color: [0, 0, 1, 0.5] }), [98, 0], HALF],
  [
    'a ramp as a stroke',
    stroke('outside', { color: { type: 'ramp', from: 0, to: 8, colors } }),
    [102, 0],
    QUARTER,
  ],
  [
    'opacity 0.5, with no fill through the stroke',
    { ...stroke('center'), opacity: 0.5 },
    [98, 0],
    [0, 0, 127.5, 127.5],
  ],
  ['a feather', { feather: 40 }, [110, 0], grey(0, 255 * 0.15625)],
  ['a glow', { glow: { radius: 40, falloff: 3 } }, [120, 0], grey(255 / 8, 255 / 8)],
  [
    'a glow beyond a stroke',
    { ...stroke('outside'), glow: { radius: 40 } },
    [130, 0],
    grey(255 / 4, 255 / 4),
  ],
  [
    'a shadow',
    { shadow: { color: 'red', offset: [300, 0], spread: 5, blur: 20 } },
    [415, 0],
    [39.8, 0, 0, 39.8],
  ],
  ['no shadow under the shape', { fill: 'transparent', shadow: {} }, [0, 0], CLEAR],
  [
    'an inner shadow',
    { fill: 'red', innerShadow: { color: 'blue', offset: [-30, 0], spread: 10 } },
    [60, 0],
    HALF,
  ],
  [
    'an inner shadow that misses the light',
    { fill: 'red', innerShadow: { color: 'blue', offset: [900, 0] } },
    [0, 0],
    BLUE,
  ],
  ["a round bevel's height", { bevel: { width: 20, output: 'height' } }, [90, 0], grey(191.25)],
  [
    "a smooth bevel's height",
    { bevel: { width: 20, profile: 'smooth', output: 'height' } },
    [95, 0],
    grey(39.8),
  ],
  [
    'the normal of a top edge',
    { bevel: { ...slope, output: 'normal' } },
    [0, -90],
    [127.5, 217.7, 217.7, 255],
  ],
  ['a slope that faces the light', lit(0), [90, 0], grey(204.2)],
  ['a slope that the light misses', lit(Math.PI), [90, 0], grey(64)],
  ['the flat top', lit(0), [0, 0], grey(128)],
  [
    "a clip's edge",
    { fill: 'red', clip: square, stroke: { color: 'red', width: 9 } },
    [100, 0],
    [127.5, 0, 0, 127.5],
  ],
  ['far from the clip', { fill: 'red', clip: circle({ center: [900, 0], radius: 9 }) }, [0, 0], CLEAR],
  ["a distance fill's inside", { fill: bands }, [80, 0], RED],
  ['its dark band', { fill: bands }, [85, 0], [204, 0, 0, 255]],
  ['its outside', { fill: bands, clip: box({ size: 900 }) }, [130, 0], [0, 0, 136, 136]],
  ['its edge', { fill: bands }, [100, 0], [0, 255, 0, 255]],
];

export function testPoints(backend) {
  test.each(ROWS)('%s', (_, paint, point, color) => expectPixel(backend, layer(square, paint), point, color));

  test.each([
    ['normal', [153, 102, 76.5, 255]],
    ['add', [255, 153, 102, 255]],
    ['multiply', [142.8, 71.4, 35.7, 255]],
    ['screen', [214.2, 132.6, 91.8, 255]],
  ])('the blend mode %s', (blendMode, color) => {
    const above = layer(square, { fill: [0.4, 0.4, 0.4, 1], opacity: 0.5, blendMode });
    return expectPixel(backend, scene([above], { background: [0.8, 0.4, 0.2, 1] }), [0, 0], color);
  });

  test("effects keep the shapes' own colours", () => {
    const pair = union([-50, 50].map((x, at) => circle({ center: [x, 0], radius: 40, color: colors[at] })));
    return expectPixel(backend, layer(pair, { stroke: {}, shadow: {} }), [50, 0], BLUE);
  });

  test('parameters move paint that lies far apart among the layers', () => {
    const between = Array(300).fill(circle({ center: [900, 0], radius: 1 }));
    const [below, above] = colors.map((fill) => layer(square, { fill, opacity: param(fill, 0) }));
    return expectPixel(backend, scene([below, ...between, above]), [0, 0], QUARTER, { red: 1, blue: 0.25 });
  });

  test('parameters move the paint', async () => {
    const drawing = layer(square, {
      glow: { radius: param('radius', 1), color: param('tint', 'red'), falloff: 1 },
    });
    await expectPixel(backend, drawing, [200, 0], CLEAR);
    await expectPixel(backend, drawing, [200, 0], [0, 0, 102, 102], { radius: 500, tint: [0, 0, 1, 0.5] });
  });
}
