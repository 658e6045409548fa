import { pixelAt } from '@isofield/harness';
import { expect, test } from 'vitest';
import { openShell } from './shell.ts';

const RENDER =
  'render dot.json --size 301x241 --bounds -120.5,-120.5,180.5,120.5 --set radius=20 --set fade=0.5';

test('a measured view takes its options, has a colour bar, and is explained', async () => {
  const { run, image } = openShell();
  const [{ stderr }] = await Promise.all([
    run(`${RENDER} -o keyed.png --mode isolines --spacing 7`),
    run(`${RENDER} -o bare.png --mode isolines --no-color-bar`),
  ]);
  expect(stderr).toMatch(/on the CPU\)\nisofield: Value: A line every 7\./);
  expect(Math.max(...pixelAt(image('keyed.png'), 140, 120).slice(0, 3))).toBeLessThan(60);
  const isWhite = (name) => pixelAt(image(name), 16, 225).every((part) => part === 255);
  expect([isWhite('keyed.png'), isWhite('bare.png')]).toEqual([true, false]);
});

test('the distance view takes colours', async () => {
  const { run, image } = openShell();
  await run(`${RENDER} -o out.png --mode distance --inside lime --outside red`);
  const lit = (x) => pixelAt(image('out.png'), x, 120).map((part) => part > 0);
  expect([lit(120), lit(5)]).toEqual([
    [false, true, false, true],
    [true, false, false, true],
  ]);
});
