import { compileKernel } from '@isofield/compiler';
import * as f from '@isofield/field';
import { add, keyframes, mix, multiply, oscillate, polar, sin, time } from '@isofield/field/animate';
import { defineShape } from '@isofield/field/custom';
import { sample } from '@isofield/raster';
import { component, group, layer, scene } from '@isofield/scene';

const { param } = f;

export const VIEW = { width: 96, height: 64, bounds: [-60, -35, 60, 45] };

const blend = param('char', 4, { min: 0, max: 14 });
const tint = param('größe', 'tomato');

const TAKEN = `float vec2 sample linear half main output Output uv UV Time Color mask p q d layer1 sdCircle squared
  params light real gl_Position unity_x __ 日本語 frag texture distance`;
/** About 6, from parameters that each have a value of their own. */
const sumOfNames = add(...TAKEN.split(/\s+/).map((name, at) => param(name, at / 70)));

/** A little of everything, with no symmetry, and with names that mean something in some language. */
export const showcase = {
  drawing: scene([
    layer(
      f.smoothUnion(
        [
          f.circle({ center: param('1 up', [-20, 0]), radius: 17, color: tint }),
          f.circle({ center: polar(22, time), radius: param('fn', 9), color: '#14b8a6cc' }),
        ],
        blend,
      ),
      { stroke: { color: 'navy', width: param('a*/b', 1) }, opacity: param('PI', 1, { min: 0, max: 1 }) },
    ),
    layer(
      f.polygon({
        points: [
          [25, 15],
          [55, 20],
          [32, 40],
        ],
      }),
      { fill: tint },
    ),
    f.circle({ center: [45, -20], radius: sumOfNames }),
  ]),
  // `char` is past its range, which the shader must clamp.
  params: { char: 40, größe: '#8e4ec6', '1 up': [-24, -9], fn: 13, 'a*/b': 3, PI: 0.9, time: 5.5 },
};

const dot = (x, y, radius, color?) => f.circle({ center: [x, y], radius, color });
const turn = param('turn', 0);
const size = param('size', 1, { min: 0, max: 3 });
const image = {
  width: 3,
  height: 2,
  data: Uint8Array.from({ length: 24 }, (_, at) => 60 + ((at * 73) % 196)),
};
const stops = { colors: ['gold', tint, '#00808080'], stops: [0, multiply(size, 0.3), 1] };
const small = { width: 12, height: 10, bounds: [-18, -15, 18, 15] };
const singular = defineShape(
  compileKernel(
    '(x, y, r) => (x > 14 ? Math.sqrt(-x) : (x * x + y * y) / hypot(x, y) - r + (Math.abs(y) % 4) / 4)',
  ),
  { name: 'main', options: { r: 5 } },
);

const sway = component('sway', { by: [0, 0] }, ({ by }) => add(by, polar(2, time)));
/** Its inputs have names that mean something in some language. */
const pip = component('pip', { length: 9, sample: 'red', out: [0, 0] }, ({ length, sample, out }) =>
  layer(f.box({ size: [length, 9], center: sway({ by: out }) }), { fill: sample, stroke: { width: 2 } }),
);

const drawings = {
  'shadows, a glow and a clip': layer(dot(-5, 0, 22), {
    fill: 'gold',
    shadow: { offset: [multiply(size, 4), 6], blur: multiply(size, 3), spread: size },
    innerShadow: { offset: [3, -2], color: tint },
    glow: { color: '#0ff8', radius: 12 },
    clip: dot(10, 5, 40),
  }),
  'groups that move, fade, clip and mask': scene(
    [
      group(
        [
          layer(dot(0, 0, 14), {
            fill: { type: 'linear', from: [-14, 0], to: [14, 0], ...stops },
            stroke: { width: 2 },
          }),
          layer(dot(10, 6, 9), { fill: tint, blendMode: 'overlay' }),
        ],
        { center: [-30, 0], rotation: turn, scale: [size, 1], opacity: 0.8, clip: dot(3, 0, 16), id: 'a*/b' },
      ),
      group([layer(dot(0, 0, 22), { fill: tint, blendMode: 'hue' })], {
        center: [-5, 15],
        clip: dot(9, 0, 20),
      }),
      group([dot(35, 0, 22, 'teal')], {
        mask: layer(dot(30, -9, 14), { fill: 'silver', feather: 9 }),
        maskMode: 'luminance',
      }),
      group([f.halfPlane({ normal: [0, 1] })], { scale: multiply(turn, 0) }),
      layer(dot(35, 27, 9), {
        fill: 'gold',
        stroke: [
          { color: 'white', width: 5, align: 'outside' },
          { color: tint, width: multiply(size, 2) },
        ],
        shadow: [{ offset: [4, 2] }, { color: 'red', offset: [-4, 0], blur: 2 }],
        innerShadow: [
          { offset: [3, 0], blur: 1 },
          { color: 'blue', offset: [-3, 0], blur: 1 },
        ],
      }),
    ],
    { background: '#8cf8' },
  ),
  'a bevel, and strokes in pixels': scene(
    [
      layer(f.scale(dot(-20, 3, 14), [1.4, 2]), {
        fill: tint,
        bevel: { angle: turn, width: 9 },
        stroke: { width: 3, units: 'pixels', align: 'outside' },
      }),
      layer(dot(32, -14, 16), { bevel: { output: 'normal' }, feather: 4 }),
      layer(dot(32, 24, 16), { bevel: { output: 'height', profile: 'smooth' } }),
    ],
    { background: mix('white', tint, 0.2) },
  ),
  'gradients and blend modes': scene([
    layer(dot(-25, 0, 30), { fill: { type: 'linear', from: [-50, -20], to: polar(9, turn), ...stops } }),
    layer(dot(5, -5, 25), {
      fill: { type: 'radial', radius: 25, focus: [9, 0], ...stops },
      blendMode: 'multiply',
    }),
    layer(dot(25, 15, 25), {
      fill: { type: 'conic', center: [25, 15], start: turn, ...stops },
      stroke: { width: 6, color: { type: 'ramp', from: -3, to: 3, ...stops } },
      blendMode: 'screen',
    }),
  ]),
  'images over the distance view': scene([
    layer(dot(0, 0, 20), { fill: { type: 'distance' } }),
    layer(dot(-30, 0, 22), { fill: { type: 'image', image, center: [-30, 0], size: 30 } }),
    layer(dot(30, 9, 22), {
      fill: { type: 'image', image, size: [21, 13], filter: 'nearest', wrap: 'repeat' },
    }),
  ]),
  'transforms that move': f.union([
    f.mirror(f.rotate(f.segment({ from: [20, 0], to: [34, 0], width: 7, color: 'teal' }), turn), {
      normal: [size, 0.3],
      offset: 4,
    }),
    f.transform(dot(0, 0, 8, 'navy'), [size, 0.2, sin(turn), -1, -35, -18]),
    f.translate(f.scale(dot(3, 0, 6, tint), [multiply(size, -1), 1.5]), polar(20, time)),
    f.transform(dot(0, 0, 6, 'gold'), [2, 0.5, 0, 1, 40, -20]),
  ]),
  'repeats that change': f.union([
    f.repeat(f.segment({ from: [0, 0], to: polar(multiply(size, 14), turn), width: 3, color: 'teal' }), {
      spacing: 13,
      count: [3, 2],
    }),
    f.translate(f.repeatPolar(dot(12, 0, 3, tint), { count: multiply(size, 4) }), [42, 20]),
    f.repeat(dot(2, 38, 3, 'navy'), { spacing: [multiply(size, 7), 0], tiling: 'mirrored' }),
  ]),
  'instances, and colours across blends': f.smoothSubtract(
    f.smoothUnion(
      [
        f.instances(f.circle, {
          center: Float32Array.of(-30, -5, -8, 4, 12, -8),
          radius: multiply(size, 8),
          color: Float32Array.of(1, 0, 0, 1, 0, 1, 0, 0.5, 0, 0, 1, 1),
        }),
        f.exclude(dot(30, 15, 14, 'gold'), dot(40, 22, 13, 'teal')),
        f.morph(dot(-30, 25, 14, 'black'), dot(-22, 28, 8, 'white'), oscillate(time, 3)),
      ],
      9,
      { kind: 'cubic' },
    ),
    dot(-8, 14, 7, 'lime'),
    3,
  ),
  'repeats of warps that change': f.union([
    f.repeat(f.twist(f.box({ size: [multiply(size, 16), 5], center: [5, 0] }), { angle: turn, radius: 14 }), {
      spacing: [19, 0],
      count: [4, 1],
    }),
    f.repeat(f.normalize(f.noise(dot(3, 30, 4, tint), { amplitude: size, size: 9, drift: [time, 0] })), {
      spacing: [13, 0],
    }),
  ]),
  'outlines whose points cross as they move': scene([
    layer(
      f.polygon({
        points: [polar(26, add(turn, -2.1)), [16, 22], [-25, -8], [25, -8], [-16, 22]],
        center: [-30, 0],
      }),
      {
        fill: 'gold',
        stroke: { width: 4, align: 'inside' },
      },
    ),
    layer(
      f.polygon({
        points: [[5, -25], polar(58, add(turn, -0.9)), [30, -8], [52, 12], [8, 16]],
        cornerRadius: multiply(size, 3),
      }),
      {
        fill: tint,
        stroke: { width: 3 },
      },
    ),
    f.polyline({
      points: [[-50, 38], [-20, 27], polar(42, add(turn, 0.8)), [50, 26]],
      cornerRadius: 20,
      width: 3,
    }),
  ]),
  'packed arrays': f.union([
    f.smoothUnion(
      [
        f.instances(f.circle, {
          center: param('drops', new Float32Array(6)),
          radius: param('radii', Float32Array.of(1, 1, 1), { max: 14 }),
          color: param('inks', new Float32Array(12)),
        }),
      ],
      6,
    ),
    f.polygon({
      points: param('corners', Float32Array.of(0, 0, 1, 0, 1, 1)),
      cornerRadius: 2,
      color: 'teal',
    }),
  ]),
  'outlines, still and moving': f.union([
    f.polygon({
      points: [
        [0, -20],
        [12, 16],
        [-19, -6],
        [19, -6],
        [-12, 16],
      ],
      cornerRadius: 2,
      center: [-35, -5],
      rotation: turn,
    }),
    f.polygon({ points: [[0, -25], polar(40, turn), [40, -25], [5, 10]], color: 'teal' }),
    f.polyline({
      points: [[-40, 35], keyframes(time, [0, [0, 0]], [4, [0, 40]]), [45, 38]],
      width: multiply(size, 2),
      color: tint,
    }),
  ]),
  'a grid, noise and a shape of your own': f.union([
    f.grid({
      ...sample(dot(2, 0, 10), small),
      bounds: [0, 0, 36, 30],
      center: [-45, -30],
      rotation: turn,
      color: 'teal',
    }),
    f.noise(dot(0, 20, 14, tint), { amplitude: 2, size: 12, seed: 3, drift: [time, 0] }),
    singular({ r: multiply(size, 8), center: [35, -10] }),
  ]),
  'a normalized field': layer(
    f.rotate(f.normalize(f.scale(f.union([dot(-8, 0, 18), dot(14, 10, 12)]), [2, 0.8])), turn),
    {
      fill: 'gold',
      stroke: { width: 6 },
    },
  ),
  'components in a loop': scene(
    [-40, -14, 12, 38].map((x, at) =>
      pip({ center: [x, 5], rotation: at, length: 8 + 4 * at, sample: at ? 'teal' : 'gold', out: [at, 9] }),
    ),
  ),
  'lines thinner than a pixel': f.union([
    // Through the centres of pixels.
    f.segment({ from: [-49, 25.25], to: [1, -24.75], width: 0.3 }),
    f.ring(dot(25, 5, 27), 0.15),
  ]),
};

const VALUES = {
  turn: 0.6,
  size: 1.6,
  größe: '#8e4ec6cc',
  time: 2.2,
  drops: Float32Array.of(-40, -10, -22, 3, -35, 24),
  radii: Float32Array.of(9, 99, 7),
  inks: Float32Array.of(1, 0, 0, 1, 0, 0.5, 0, 1, 0, 0, 1, 0.5),
  corners: Float32Array.of(10, -20, 50, 0, 15, 35),
};

/** Between them, every kind of node and of paint. Each is run in WGSL. */
export const features = Object.entries(drawings).map(([name, drawing]) => ({
  name,
  drawing,
  params: Object.fromEntries(Object.entries(VALUES).filter(([key]) => drawing.params.has(key))),
}));

/** Those that use what languages spell differently: tables, loops, integers and bits. They are run in every one. */
export const awkwardFeatures = features.filter(({ name }) =>
  /^(components|images|repeats|instances|a grid|outlines whose)/.test(name),
);
