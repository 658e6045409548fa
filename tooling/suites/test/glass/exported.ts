// Exported glass and ridges, beside `rasterize`.
import { exportShader } from '@isofield/engines';
import { box, circle, param, smoothUnion } from '@isofield/field';
import { rasterize } from '@isofield/raster';
import { component, group, layer, scene, texture } from '@isofield/scene';
import { expect, test } from 'vitest';
import { drawOnDawn } from '../exports/dawn.ts';
import { differences, expectPicture } from '../exports/pictures.ts';
import { RIDGES } from './ridges.ts';

const VIEW = { width: 64, height: 48, bounds: [-32, -24, 32, 24] };

const screen = rasterize(
  scene(
    [
      layer(box({ size: [90, 9], rotation: 0.4 }), { fill: 'gold' }),
      layer(circle({ center: [9, -6], radius: 11 }), { fill: 'tomato' }),
      layer(box({ center: [-14, 0], size: [3, 60] }), { fill: 'white' }),
    ],
    { background: '#124' },
  ),
  VIEW,
);

async function drawExport(drawing, runs, fixed = {}) {
  const { files } = exportShader(drawing, { target: 'wgsl', bounds: VIEW.bounds, fixed });
  return drawOnDawn(Object.values(files)[0], VIEW, runs);
}

export function testExports() {
  test('ridges are the same', async () => {
    const drawing = RIDGES['a star'];
    expect(differences((await drawExport(drawing, [[0]]))[0], rasterize(drawing, VIEW))[0]).toBeLessThan(3);
  });

  test('glass bends its source alike, and its blur is near a Gaussian', async () => {
    const pane = component('pane', { blur: { default: 0, min: 0 } }, ({ blur }) =>
      layer(smoothUnion([box({ size: [40, 30] }), circle({ center: [20, 8], radius: 10 })], 6), {
        backdrop: { blur, refraction: 7, dispersion: 0.3, width: 12, source: texture('screen') },
        fill: '#fff2',
      }),
    );
    const drawing = group([pane({ blur: param('blur', 0, { min: 0 }) })], {
      rotation: 0.3,
      scale: [1.1, 1],
      opacity: 0.9,
    });
    const blurs = [0, 1, 2.5, 6];
    const [sharp, ...blurred] = await drawExport(
      drawing,
      blurs.map((blur) => [blur, 0]),
      { screen },
    );
    expectPicture(sharp, drawing, { ...VIEW, params: { screen } });
    for (const [at, pixels] of blurred.entries()) {
      const errors = differences(
        pixels,
        rasterize(drawing, { ...VIEW, params: { screen, blur: blurs[at + 1] } }),
      );
      expect(errors[0]).toBeLessThan(10);
    }
  });

  test('glass with no source is refused', () => {
    const drawing = layer(circle({ radius: 9 }), { id: 'dock', backdrop: { blur: 2 } });
    expect(() => exportShader(drawing, { target: 'glsl' })).toThrow(/layer "dock" has a backdrop.*source/);
  });
}
