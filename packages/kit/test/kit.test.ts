// What every component promises.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { exportShader } from '@isofield/engines';
import { box, param } from '@isofield/field';
import { fieldKinds, functionKinds } from '@isofield/field/catalogue';
import { rasterize } from '@isofield/raster';
import { group, parseScene, stringifyScene, useOf } from '@isofield/scene';
import { loadFont, text } from '@isofield/text';
import { describe, expect, test } from 'vitest';
import * as kit from '../src/index.ts';
import { changedPixels, inkBox } from './pictures.ts';

const components = Object.values(kit);
const VIEW = { width: 140, height: 90, bounds: [-140, -90, 140, 90] };
const draw = (drawing, params = {}) => rasterize(drawing, { ...VIEW, params });

const valuesOf = ({ inputs }) => Object.entries(inputs).filter(([, { holds }]) => holds !== 'field');

/** A use in which every number, point and colour follows a parameter of its name. */
const driven = (component) =>
  component(
    Object.fromEntries(valuesOf(component).map(([name, input]) => [name, param(name, input.default)])),
  );

test('the index has each component under its own name, and each is a module of its own', async () => {
  expect(Object.keys(kit)).toEqual(components.map(({ name }) => name));
  const files = readdirSync(new URL('../src/components', import.meta.url));
  const modules = await Promise.all(files.map((file) => import(`../src/components/${file.slice(0, -3)}.ts`)));
  expect(Object.assign({}, ...modules)).toEqual({ ...kit });
  const toFile = (name) => `${name.replace(/[A-Z]/g, '-$&').toLowerCase()}.ts`;
  expect(modules.flatMap(Object.keys).map(toFile)).toEqual(files);
});

test('no name hides a built-in one', () => {
  const taken = ['group', 'instances', ...[...fieldKinds(), ...functionKinds()].map(({ name }) => name)];
  expect(taken.filter((name) => name in kit)).toEqual([]);
});

describe.each(components.map((component) => [component.name, component]))('%s', (name, component) => {
  const use = driven(component);

  test('says what it and each input is for', () => {
    expect(component.help).toMatch(/\.$/);
    for (const { holds, help, min, max, step, unit } of Object.values(component.inputs)) {
      expect(help).toMatch(/\.$/);
      if (holds === 'number' || holds === 'point') expect([min, max, step, unit]).not.toContain(undefined);
    }
  });

  test('draws the same from fixed inputs, from parameters and from a file', () => {
    const picture = draw(component());
    expect(inkBox(picture)).toBeDefined();
    expect(changedPixels(draw(use), picture)).toBe(0);
    const reopened = parseScene(stringifyScene(use));
    const [first] = reopened.layers;
    expect(useOf(component.gives === 'field' ? first.field : first).component.name).toBe(name);
    expect(changedPixels(draw(reopened), picture)).toBe(0);
  });

  test('changes with each input, from its default to an end of its range', () => {
    const usual = draw(use, { time: 0.33 });
    for (const [input, { holds, min, max }] of valuesOf(component)) {
      if (holds === 'color') continue;
      const ends = [min, max].map((end) =>
        draw(use, { time: 0.33, [input]: holds === 'point' ? [end, end] : end }),
      );
      expect(Math.max(...ends.map((picture) => changedPixels(picture, usual))), input).toBeGreaterThan(0);
    }
  });

  test('exports to a shader as a function, with a uniform for each input', () => {
    const { files, uniforms } = exportShader(use, { target: 'glsl' });
    expect(Object.values(files)[0]).toMatch(new RegExp(`(draw|field)${name}\\(`, 'i'));
    expect(uniforms.map(({ param }) => param)).toEqual(
      expect.arrayContaining(valuesOf(component).map(([input]) => input)),
    );
  });
});

const SIZED = components.filter(
  ({ name, inputs }) => inputs.size && !['shine', 'speechBubble'].includes(name),
);

test.each(SIZED.map((component) => [component.name, component]))(
  '%s fills the size that it is given',
  (_, component) => {
    const use = driven(component);
    for (const size of [
      [260, 20],
      [40, 24],
      [200, 100],
    ]) {
      const [width, height] = inkBox(draw(use, { size })).map((pixels) => 2 * pixels);
      // The outline lies outside, and a slider's track stops short of its knob's reach.
      const slack = 4 + 0.25 * size[1];
      expect(Math.abs(width - size[0])).toBeLessThanOrEqual(slack);
      expect(Math.abs(height - size[1])).toBeLessThanOrEqual(4 + 0.08 * size[1]);
    }
    expect(inkBox(draw(use, { size: [0, 0] }))).toBeUndefined();
  },
);

test.each(['bar', 'button', 'toggle', 'segmentedBar'])(
  '%s looks the same in units a hundred times as large',
  (name) => {
    const size = kit[name].inputs.size.default.map((side) => side / 100);
    expect(changedPixels(draw(group([kit[name]({ size })], { scale: 100 })), draw(kit[name]()))).toBe(0);
  },
);

test('text plugs into every label, in the colour of the ink', () => {
  const file = createRequire(import.meta.url).resolve(
    '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2',
  );
  const label = text(loadFont(readFileSync(file)), 'Go', { size: 24, align: 'center', axes: { wght: 900 } });
  const view = { width: 160, height: 160, bounds: [-80, -80, 80, 80] };
  const magenta = (drawing) =>
    new Uint32Array(rasterize(drawing, view).data.buffer).filter((pixel) => pixel === 0xffff00ff).length;
  const alone = magenta(kit.caption({ label, ink: 'magenta' }));
  expect(alone).toBeGreaterThan(150);
  for (const component of components.filter(({ inputs }) => inputs.label)) {
    const added =
      magenta(component({ label, ink: 'magenta' })) -
      magenta(component({ label: box({ size: 0 }), ink: 'magenta' }));
    expect(added / alone, component.name).toBeGreaterThan(0.85);
  }
});
