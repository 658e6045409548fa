// A shader works a counter's digits out in f32, and the CPU in f64.
import { exportShader } from '@isofield/engines';
import { param } from '@isofield/field';
import { counter } from '@isofield/kit';
import { layer } from '@isofield/scene';
import { test } from 'vitest';
import { drawOnDawn } from './exports/dawn.ts';
import { expectPicture, uniformValues } from './exports/pictures.ts';

test('an exported counter shows the digits that the CPU does', async () => {
  const view = { width: 192, height: 32, bounds: [-96, -16, 96, 16] };
  const drawing = layer(counter({ value: param('value', 0), decimals: param('decimals', 0), height: 28 }), {
    fill: 'teal',
  });
  const exported = exportShader(drawing, { target: 'wgsl', bounds: view.bounds });
  const cases = [
    ...[1000, 100_000, 699_999, -999_999].map((value) => ({ value, decimals: 0 })),
    ...[-0.07, 9999.99, 99_999].map((value) => ({ value, decimals: 2 })),
  ];
  const runs = cases.map((params) => [...Object.values(uniformValues(exported, params)).flat(), 0]);
  const pictures = await drawOnDawn(Object.values(exported.files)[0], view, runs);
  for (const [index, params] of cases.entries()) expectPicture(pictures[index], drawing, { ...view, params });
});
