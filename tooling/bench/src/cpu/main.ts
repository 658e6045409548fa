import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { figure, printRow } from '../timing.ts';
import { listRows } from './rows.ts';

const { values: flags, positionals: filters } = parseArgs({
  allowPositionals: true,
  options: {
    // A small grid and few shapes: it shows that the benchmark runs, and its times mean nothing.
    quick: { type: 'boolean', default: false },
    // For a busy machine. It adds up all threads, so the rows of workers show only their overhead.
    'cpu-time': { type: 'boolean', default: false },
    'check-seconds': { type: 'string', default: '60' },
  },
});
const { side, share, spell } = flags.quick
  ? { side: 48, share: 0.001, spell: 0 }
  : { side: 1024, share: 1, spell: 500 };

function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const now = flags['cpu-time'] ? cpuMilliseconds : () => performance.now();

const ROUNDS = 7;

/** The times of as many runs as fit in a spell, and at least one. */
async function timeRuns(milliseconds: number, run: () => unknown): Promise<number[]> {
  const times: number[] = [];
  for (const deadline = now() + milliseconds; times.length === 0 || now() < deadline; ) {
    const start = now();
    await run();
    times.push(now() - start);
  }
  return times;
}

const median = (times: number[]) => times.sort((a, b) => a - b)[times.length >> 1];

/** The median time of each job after a warm-up. They take turns, so that a slow spell of the machine hits all alike. */
async function timeInTurns(jobs: (() => unknown)[]): Promise<number[]> {
  for (const job of jobs) await timeRuns(spell, job);
  const rounds = jobs.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, job] of jobs.entries())
      rounds[index].push(median(await timeRuns(spell / ROUNDS, job)));
  }
  return rounds.map(median);
}

console.log(
  `${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}, ${side} × ${side}`,
);
console.log(
  "The baseline of sample is @thi.ng/geom-sdf's sample2d, on a coarser grid and scaled where it is slow.",
);
console.log(
  'That of samplePoints is evaluate at each point, that of queries a loop over all shapes, and that of workers is one thread.',
);
console.log('That of contour is asPolygons, on the coarsest grid that is as accurate.\n');
printRow('Scene', 'Isofield', 'Baseline', 'Speed-up', 'Target', 'Checked');
for (const { name, target, build } of listRows(side, share)) {
  if (!filters.every((filter) => name.includes(filter))) continue;
  const { run, check, baseline, note } = build();
  const checked = await check(Number(flags['check-seconds']));
  const [ours, unscaled] = await timeInTurns(baseline ? [run, baseline.run] : [run]);
  const theirs = baseline && baseline.scale * unscaled;
  const speedUp = theirs && theirs / ours;
  printRow(
    name,
    figure(ours, ' ms'),
    figure(theirs, ' ms'),
    figure(speedUp, '×'),
    figure(target, '×'),
    String(checked),
  );
  if (note) console.log(`  ${note}`);
}
