// pnpm conformance:ink [part of a name]... [--sample count] [--seed number] [--size pixels] [--pictures folder]
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { writePNG } from '@isofield/harness';
import { readFlags } from './flags.ts';
import { type Icon, listLogos } from './icons.ts';
import { compareInk } from './ink.ts';

/** A logo agrees if no more than this share of its ink is wrong. */
const MOST_WRONG = 0.01;
const LEAST_SHARE = 0.98;

const { icons, size, pictures } = readFlags(listLogos());
const results: { icon: Icon; wrong: number; problem?: string }[] = [];
for (const icon of icons) {
  try {
    const { wrong, warnings, picture } = await compareInk(icon.read(), size);
    results.push({ icon, wrong, problem: warnings[0] });
    if (pictures && wrong > MOST_WRONG) writePNG(join(pictures, `${icon.name}.png`), picture);
  } catch (error) {
    results.push({ icon, wrong: 1, problem: String(error) });
  }
  // resvg's pictures are freed only between turns of the event loop.
  await setImmediate();
}

const failures = results.filter(({ wrong }) => wrong > MOST_WRONG).sort((a, b) => b.wrong - a.wrong);
const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
console.log(
  `Of ${icons.length} logos, ${results.filter(({ wrong }) => wrong === 0).length} have no wrong pixel, and ` +
    `${icons.length - failures.length} have at most ${percent(MOST_WRONG)} of their ink wrong, at ${size} pixels across.`,
);
for (const { icon, wrong, problem = '' } of failures)
  console.log(`${icon.name.padEnd(44)} ${percent(wrong)} wrong ${problem}`);
if (1 - failures.length / icons.length < LEAST_SHARE) process.exitCode = 1;
