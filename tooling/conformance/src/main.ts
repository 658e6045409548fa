// pnpm conformance [part of a name]... [--sample count] [--seed number] [--size pixels] [--pictures folder]
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { writePNG } from '@isofield/harness';
import { compare, sideBySide } from './compare.ts';
import { readFlags } from './flags.ts';
import { type Icon, listIcons } from './icons.ts';

const LEAST_SHARE = 0.995;
const WORST_SHOWN = 10;

const { icons, size, pictures } = readFlags(listIcons());
const results: { icon: Icon; wrong: number; largest: number; problem?: string }[] = [];
for (const icon of icons) {
  try {
    const { wrong, largest, warnings } = await compare(icon.read(), size);
    results.push({ icon, wrong, largest, problem: warnings[0] });
  } catch (error) {
    results.push({ icon, wrong: Infinity, largest: 255, problem: String(error) });
  }
  // resvg's pictures are freed only between turns of the event loop.
  await setImmediate();
}

results.sort((a, b) => b.wrong - a.wrong || b.largest - a.largest);
const failures = results.filter(({ wrong, problem }) => wrong > 0 || problem);
const share = 1 - failures.length / icons.length;
console.log(
  `${icons.length - failures.length} of ${icons.length} icons (${(100 * share).toFixed(2)}%) have no wrong pixel ` +
    `more than one pixel from an edge, against resvg at ${size} × ${size}.\n\nAll that fail, and the worst others:`,
);
for (const { icon, wrong, largest, problem = '' } of new Set([
  ...failures,
  ...results.slice(0, WORST_SHOWN),
])) {
  console.log(`${icon.name.padEnd(44)} ${wrong} wrong, largest difference ${largest}/255 ${problem}`);
  if (pictures && wrong < Infinity)
    writePNG(join(pictures, `${icon.name}.png`), sideBySide(await compare(icon.read(), size)));
}
if (share < LEAST_SHARE) process.exitCode = 1;
