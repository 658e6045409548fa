// What exports hold and refuse. The suites run them.
import {
  box,
  circle,
  grid,
  instances,
  param,
  polygon,
  repeat,
  repeatPolar,
  smoothUnion,
  union,
} from '@isofield/field';
import { mix, polar, time } from '@isofield/field/animate';
import { fieldKinds } from '@isofield/field/catalogue';
import { group, layer, scene, texture } from '@isofield/scene';
import { describe, expect, test } from 'vitest';
import { exportKernel, exportLibrary, exportShader, listKernels, SHADER_TARGETS } from '../src/index.ts';

const dot = circle({ radius: 10 });
const targets = SHADER_TARGETS.map(({ target }) => target);
const textOf = (drawing, options) => Object.values(exportShader(drawing, options).files).join('\n');
const many = (length, make) => Array.from({ length }, (_, index) => make(index));

test('names its files after any text', () => {
  const names = targets.map((target) =>
    Object.keys(exportShader(dot, { target, name: '../My badge' }).files),
  );
  expect(names.flat().join(' ')).toBe(
    'myBadge.wgsl myBadge.frag myBadge.glsl myBadge.js myBadge.hlsl myBadge.shader myBadge.hlsl myBadge.ush myBadge-node.md myBadge.gdshader',
  );
});

test('holds only what it uses, and a shared part once', () => {
  const pair = smoothUnion([dot, circle({ radius: 7.25, center: [9, 0] })], 3);
  const text = textOf(scene([pair, union([pair, dot])]), { target: 'glsl' });
  expect(text).not.toMatch(/sdBox|gradient[A-Z]|Stroke|Color\(p\)|uTime/);
  const values = text.split('\n\n').filter((paragraph) => !/dual/i.test(paragraph));
  expect(values.join().match(/7\.25/g)).toHaveLength(1);
  expect(textOf(dot, { target: 'glsl' }).split('\n').length).toBeLessThan(270);
});

test("gives parameters the engine's own ranges and defaults", () => {
  const radius = param('Glow radius', 10, { min: 1e-7, max: 40 });
  const drawing = circle({
    radius,
    center: param('at', [1, 2]),
    color: param('tint', '#ff000000'),
    rotation: time,
  });
  const unity = textOf(drawing, { target: 'unity' });
  expect(unity).toContain('_GlowRadius ("Glow radius", Range(0.0000001, 40)) = 10');
  expect(unity).toContain('_At ("at", Vector) = (1, 2, 0, 0)');
  expect(unity).toContain('_Tint ("tint", Color) = (1, 0, 0, 0)');
  const godot = textOf(drawing, { target: 'godot' });
  expect(godot).toContain('uniform float glow_radius : hint_range(1e-7, 40.0) = 10.0;');
  expect(godot).toContain('uniform vec4 tint : source_color = vec4(1.0, 0.0, 0.0, 0.0);');
  expect(exportShader(drawing, { target: 'godot', fixed: { at: [0, 0], tint: 'red' } }).uniforms).toEqual([
    { param: 'Glow radius', name: 'glow_radius', kind: 'number', value: [10], min: 1e-7, max: 40 },
  ]);
});

test.each(targets)("keeps users' text out of the code of %s", (target) => {
  const texts = [
    'x\nINJECTED',
    'x\u2028INJECTED',
    'x", Float) INJECTED',
    'x`INJECTED',
    `x$\{INJECTED}`,
    'x\\',
    'x/*',
    'ENDCG',
  ];
  const layers = texts.map((text) => layer(circle({ radius: param(text, 5) }), { id: text }));
  const { files, uniforms } = exportShader(scene(layers), { target, name: texts[0] });
  expect(new Set(uniforms.map(({ name }) => name.toLowerCase())).size).toBe(texts.length);
  const text = Object.values(files).join('\n');
  expect(text).toContain('"x_INJECTED"');
  expect(text.replace(/"[^"\n]*"/g, '')).not.toMatch(/INJECTED|\\$|x\/\*/m);
  expect(text).not.toMatch(/"ENDCG"|x`I|\$\{|x\\/);
});

test('takes more animated values than a function takes arguments', () => {
  const repeats = many(60, (at) =>
    repeat(box({ size: 3, center: [at, 0], rotation: time }), { spacing: 20, count: 3 }),
  );
  const text = textOf(union(repeats), { target: 'wgsl' });
  const [, parameters] = /fn fieldLayer1\(([^)]*)\)/.exec(text);
  expect(parameters.split(',').length).toBeLessThan(255);
});

test("keeps users' names", () => {
  const core = circle({ id: 'core', radius: mix(5, 9, param('charge', 0)) });
  const text = textOf(layer(union([core, box({ size: 3 })]), { id: 'fire ring' }), { target: 'glsl' });
  expect(text).toContain('vec4 layerFireRing(');
  expect(text).toContain('float core = sdCircle(p, max(chargeMix, 0.0));');
});

test.each([
  ['three', 'uCenters: { value: new Float32Array([0, 0, 9, 9]) }'],
  ['hlsl', 'float2 uCenters[2];'],
  ['unity', 'uniform float2 _Centers[2];'],
  ['godot', 'uniform vec2 centers[2];'],
  ['shadertoy', 'vec2(0.0, 0.0), vec2(9.0, 9.0)'],
])('gives %s a packed parameter as an array', (target, declaration) => {
  const center = param('centers', Float32Array.of(0, 0, 9, 9));
  expect(textOf(union([instances(circle, { center, radius: 1 })]), { target })).toContain(declaration);
});

test('by default frames a square around all of the animation', () => {
  const { bounds } = exportShader(circle({ radius: 10, center: polar(50, time) }), { target: 'glsl' });
  expect(bounds[2] - bounds[0]).toBeCloseTo(bounds[3] - bounds[1]);
  for (const side of bounds) expect(Math.abs(side)).toBeGreaterThan(60);
  for (const side of bounds) expect(Math.abs(side)).toBeLessThan(70);
});

describe('refuses', () => {
  const centers = param('centers', Float32Array.of(0, 0, 9, 9));
  const ring = many(100, (at) => [Math.cos(at / 16), Math.sin(at / 16)]);

  test.each([
    [
      /limit of 8192 shapes.*bake/,
      union([instances(circle, { center: new Float32Array(40_000), radius: 1 })]),
    ],
    [/limit of 8192 shapes.*bake/, repeatPolar(polygon({ points: ring }), { count: 100 })],
    [/limit of 1792 statements.*bake/, union(many(950, (at) => box({ size: 3, center: [at, 0] })))],
    [/limit of 200 parameters/, union(many(201, (at) => circle({ radius: param(`r${at}`, 1) })))],
    [/grid of 100 × 100.*bake/, grid({ width: 100, height: 100, data: new Float32Array(10_000).fill(-1) })],
    [/empty or endless, so give its bounds/, repeat(dot, { spacing: 30 })],
  ])('%s', (message, drawing) => {
    expect(() => exportShader(drawing, { target: 'unity' })).toThrow(message);
  });

  test('to round a polygon that crosses itself while it moves', () => {
    const bow = polygon({ points: [param('tip', [0, 0]), [9, 9], [9, 0], [0, 9]], cornerRadius: 1 });
    expect(() => exportShader(bow, { target: 'glsl' })).toThrow(/crosses itself.*Fix "tip"/);
  });

  test('a packed array in Unreal, until it is fixed', () => {
    const drawing = union([instances(circle, { center: centers, radius: 1 })]);
    expect(() => exportShader(drawing, { target: 'unreal' })).toThrow(/packed array. Fix "centers"/);
    expect(exportShader(drawing, { target: 'unreal', fixed: { centers: centers.value } }).arrays).toEqual([]);
  });

  test.each([
    [/target must be "wgsl" or .*"metal"/, { target: 'metal' }],
    [/bounds must be/, { target: 'glsl', bounds: [0, 0, 0, 1] }],
    [/Unknown parameter "size"/, { target: 'glsl', fixed: { size: 1 } }],
    [/params/, { target: 'glsl', params: {} }],
  ])('%s', (message, options) => {
    expect(() => exportShader(dot, options)).toThrow(message);
  });
});

test('the library has a node for each kernel, in Shader Graph and in Unreal', () => {
  const kernels = listKernels();
  expect(kernels).toContainEqual(expect.objectContaining({ name: 'sdCircle', kind: 'circle' }));
  const shapes = fieldKinds().filter(({ hasInstances }) => hasInstances);
  expect(kernels.map(({ kind }) => kind)).toEqual(expect.arrayContaining(shapes.map(({ name }) => name)));
  const unity = exportLibrary({ target: 'unity' }).files['isofield.hlsl'];
  expect(unity).toContain('void SdBox_float(float2 p, float2 halfSize, out float Out) {');
  expect(unity.match(/^void \w+_float\(/gm)).toHaveLength(kernels.length);
  expect(exportLibrary({ target: 'unreal' }).files['isofield-nodes.md'].match(/^## /gm)).toHaveLength(
    kernels.length,
  );
  expect(() => exportKernel('sdCirle', { target: 'glsl' })).toThrow('Did you mean "sdCircle"?');
});

test('a blur is refused by the name of its group, unless it is fixed at 0', () => {
  const drawing = group([group([circle({ radius: 9 })], { blur: param('soft', 2), id: 'haze' })]);
  expect(() => exportShader(drawing, { target: 'glsl' })).toThrow('group "haze" has a blur');
  expect(exportShader(drawing, { target: 'glsl', fixed: { soft: 0 } }).uniforms).toEqual([]);
});

test('a texture has a slot, and so has an image that is too large for a table', () => {
  const imageOf = (side) => ({
    width: side,
    height: side,
    data: new Uint8ClampedArray(4 * side * side).fill(side),
  });
  const filled = (image) => layer(circle({ radius: 9 }), { fill: { type: 'image', image } });
  const drawing = scene([filled(imageOf(64)), filled(imageOf(65)), filled(texture('my photo', imageOf(1)))]);
  const { textures, uniforms } = exportShader(drawing, { target: 'godot' });
  expect(uniforms).toEqual([]);
  expect(textures).toEqual([
    { param: undefined, name: 'image', image: imageOf(65) },
    { param: 'my photo', name: 'my_photo', image: imageOf(1) },
  ]);
  const many = (count) => scene(Array.from({ length: count }, (_, at) => filled(texture(`t${at}`))));
  expect(() => exportShader(many(5), { target: 'shadertoy' })).toThrow(
    "5 textures are past Shadertoy's limit of 4",
  );
  expect(() => exportShader(many(17), { target: 'wgsl' })).toThrow('limit of 16 textures');
});
