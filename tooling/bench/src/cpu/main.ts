import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { figure, medianTime, printRow } from '../timing.ts';
import { listRows } from './rows.ts';

const { values: flags, positionals: filters } = parseArgs({
  allowPositionals: true,
  options: {
    // A small grid and few shapes: it shows that the benchmark runs, and its times mean nothing.
    quick: { type: 'boolean', default: false },
    'check-seconds': { type: 'string', default: '60' },
  },
});
const { side, share, warmUpSeconds } = flags.quick
  ? { side: 48, share: 0.001, warmUpSeconds: 0 }
  : { side: 1024, share: 1, warmUpSeconds: 0.5 };

/** Warms up, and then takes the median of as many runs as that took, but of no fewer than five. */
async function time(run: () => unknown): Promise<number> {
  const deadline = performance.now() + 1000 * warmUpSeconds;
  let runs = 0;
  for (; performance.now() < deadline; runs++) await run();
  return medianTime(Math.max(runs, 5), run);
}

console.log(
  `${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}, ${side} × ${side}`,
);
console.log(
  "The baseline of sample is @thi.ng/geom-sdf's sample2d, on a coarser grid and scaled where it is slow.",
);
console.log(
  'That of samplePoints is evaluate, at a few of the points and scaled. That of workers is one thread.\n',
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
