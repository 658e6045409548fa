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

/** The times of some runs: at least `least`, and as many as fit in a spell. */
async function timeRuns(least: number, run: () => unknown): Promise<number[]> {
  const times: number[] = [];
  for (const deadline = now() + spell; times.length < least || now() < deadline; ) {
    const start = now();
    await run();
    times.push(now() - start);
  }
  return times;
}

/** The median time after a warm-up, which lasts long enough for the engine to optimise. */
async function time(run: () => unknown): Promise<number> {
  await timeRuns(1, run);
  const times = await timeRuns(5, run);
  return times.sort((a, b) => a - b)[times.length >> 1];
}

console.log(
  `${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}, ${side} × ${side}`,
);
console.log(
  "The baseline of sample is @thi.ng/geom-sdf's sample2d, on a coarser grid and scaled where it is slow.",
);
console.log(
  'That of samplePoints is evaluate at each point, that of queries a loop over all shapes, and that of workers is one thread.\n',
);
printRow('Scene', 'Isofield', 'Baseline', 'Speed-up', 'Target', 'Checked');
for (const { name, target, build } of listRows(side, share)) {
  if (!filters.every((filter) => name.includes(filter))) continue;
  const { run, check, baseline } = build();
  const checked = await check(Number(flags['check-seconds']));
  const ours = await time(run);
  const theirs = baseline && baseline.scale * (await time(baseline.run));
  const speedUp = theirs && theirs / ours;
  printRow(
    name,
    figure(ours, ' ms'),
    figure(theirs, ' ms'),
    figure(speedUp, '×'),
    figure(target, '×'),
    String(checked),
  );
}
