import { readFileSync } from 'node:fs';
import { circle, param, rotate, union } from '@isofield/field';
import { keyframes, mix, multiply, time } from '@isofield/field/animate';
import { listFunctions } from '@isofield/field/internal/options';
import * as spatial from '@isofield/field/spatial';
import { pixelAt } from '@isofield/harness';
import { layer, scene } from '@isofield/scene';
import { describe, expect, test } from 'vitest';
import { createBackends } from './trees/backends.ts';

const view = (params) => ({ width: 40, height: 40, bounds: [-20, -20, 20, 20], params });
const dot = (x, y, color?) => circle({ center: [x, y], radius: 4, color });

describe.each(Object.entries(createBackends().usual))('%s', (_, backend) => {
  /** The colours at some points of the world. */
  async function colorsAt(drawing, params, ...points) {
    const image = await backend.toImage(drawing, view(params));
    return points.map(([x, y]) => pixelAt(image, x + 20, y + 20));
  }

  test('colour parameters reach shapes, fills and the background', async () => {
    const [first, second] = [param('first', 'red'), param('second', [0, 0, 1, 1])];
    const layers = [union([dot(-10, 0, first), dot(10, 0, second)]), layer(dot(0, 10), { fill: second })];
    const drawing = scene(layers, { background: param('paper', 'white') });
    const seen = (params) => colorsAt(drawing, params, [-10, 0], [10, 0], [0, 10], [0, -10]);
    const [red, green, blue] = [
      [255, 0, 0, 255],
      [0, 255, 0, 255],
      [0, 0, 255, 255],
    ];
    expect(await seen({ time: 5 })).toEqual([red, blue, blue, [255, 255, 255, 255]]);
    await expect(seen({ first: 'lime', second: 'bleu' })).rejects.toThrow(
      'param "second" must be a CSS colour',
    );
    expect(await seen({ first: 'lime', second: 'red', paper: [0, 0, 1, 1] })).toEqual([
      green,
      red,
      red,
      blue,
    ]);
  });

  test('shapes and colours follow the time', async () => {
    const moon = rotate(
      dot(10, 0, keyframes(time, [0, 'red'], [1, 'blue'], [6, 'lime'])),
      multiply(time, Math.PI / 2),
    );
    const drawing = scene([moon], { background: mix('transparent', 'white', multiply(time, 0.2)) });
    const seen = (time) => colorsAt(drawing, { time }, [10, 0], [0, 10], [-10, 0]);
    const clear = [0, 0, 0, 0];
    expect(await seen(0)).toEqual([[255, 0, 0, 255], clear, clear]);
    // A clear colour lends no grey to a mix.
    const mist = [255, 255, 255, 51];
    expect(await seen(1)).toEqual([mist, [0, 0, 255, 255], mist]);
    expect((await seen(2))[2]).toEqual([0, 51, 204, 255]);
  });
});

test('the guide lists every function with its operands', () => {
  const guide = readFileSync(new URL('../../../apps/docs/guide/animation.md', import.meta.url), 'utf8');
  for (const [name, { operands, repeats }] of listFunctions()) {
    if (name in spatial) continue;
    expect(guide).toContain(
      `\`${name}(${operands.map((operand) => operand.name).join(', ')}${repeats ? ', …' : ''})\``,
    );
  }
});
