// Compares MSDF glyphs with native msdfgen's: how true they are, and how long they take on one thread.
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { bakeAtlas } from '@isofield/bake';
import { loadFont } from '@isofield/text';
import { figure, printRow } from '../timing.ts';
import { dejaVu, measureError, picturesOf } from './error.ts';
import { openMsdfgen } from './msdfgen.ts';

const { values: flags, positionals: parts } = parseArgs({
  allowPositionals: true,
  options: { install: { type: 'boolean', default: false } },
});
const msdfgen = openMsdfgen(flags.install);

const ROUNDS = 5;
const REPEATS = 3;

function baker(name: string, size: number, range: number) {
  const font = loadFont(readFileSync(dejaVu(name)));
  return () => bakeAtlas(font, { size, range, kerning: false, workers: 0 });
}

async function compareErrors(name: string): Promise<void> {
  const atlas = await baker(name, 32, 4)();
  const report = (maker: string, pictures = picturesOf(atlas)) => {
    const error = measureError(dejaVu(name), atlas.size, pictures);
    printRow(`${name}, ${maker}`, String(error.wrong), String(error.far), error.worst.toFixed(2));
    return error;
  };
  const ours = report('Isofield');
  for (const coloring of ['simple', 'inktrap', 'distance'] as const) {
    const theirs = report(
      `msdfgen ${coloring}`,
      msdfgen(dejaVu(name), atlas, { coloring, overlaps: true, repeats: 1 }).pictures,
    );
    if (ours.wrong > theirs.wrong || ours.far > theirs.far || ours.worst > theirs.worst) {
      console.error('  Isofield errs more than that.');
      process.exitCode = 1;
    }
  }
}

async function cpuTime(run: () => Promise<unknown>): Promise<number> {
  const start = process.cpuUsage();
  await run();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** They take turns, and each is given its least CPU time. */
async function compareTimes(name: string, size: number, range: number): Promise<void> {
  const bake = baker(name, size, range);
  const atlas = await bake();
  const native = (overlaps: boolean) =>
    msdfgen(dejaVu(name), atlas, { coloring: 'simple', overlaps, repeats: REPEATS }).milliseconds;
  let [ours, usual, fastest] = [Infinity, Infinity, Infinity];
  for (let round = 0; round < ROUNDS; round++) {
    for (let repeat = 0; repeat < REPEATS; repeat++) ours = Math.min(ours, await cpuTime(bake));
    usual = Math.min(usual, native(true));
    fastest = Math.min(fastest, native(false));
  }
  const times = [ours, usual, fastest].map((time) => figure(time, ' ms'));
  printRow(`${name}, ${size} px, range ${range}`, ...times, figure(fastest / ours, '×'), '1×');
}

console.log(`${cpus()[0]?.model}, Node ${process.version}. The 94 ASCII glyphs of DejaVu fonts.`);
if (parts.length === 0 || parts.includes('error')) {
  console.log('\nPixels on the wrong side of the outline, at 32 px with a range of 4, magnified 16×.');
  printRow('Font', 'Wrong', 'By over 1 px', 'Worst, px');
  for (const name of ['Sans', 'Serif', 'Sans-Bold']) await compareErrors(name);
}
if (parts.length === 0 || parts.includes('time')) {
  console.log(
    "\nCPU time from loaded curves to bytes, with error correction. Isofield's also removes overlaps and packs.",
  );
  console.log('The speed-up is over msdfgen without its support for overlaps, which is the faster.');
  printRow('Font', 'Isofield', 'msdfgen', 'no overlaps', 'Speed-up', 'Target');
  await compareTimes('Sans', 32, 4);
  await compareTimes('Serif', 32, 4);
  await compareTimes('Sans', 64, 8);
  await compareTimes('Sans', 16, 2);
}
