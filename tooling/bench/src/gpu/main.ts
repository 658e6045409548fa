import { setImmediate } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { requestDevice } from '@isofield/harness/gpu';
import { rasterize } from '@isofield/raster';
import { createRenderer } from '@isofield/renderer';
import { distanceView } from '@isofield/visualizer';
import { checkPixels, checkSamePicture } from '../check.ts';
import { figure, medianTime, printRow } from '../timing.ts';
import { prepareBaseline } from './baseline.ts';
import { printFormulaRows } from './formula.ts';
import { watchBufferBytes } from './memory.ts';
import { listRows } from './rows.ts';

const { values: flags, positionals: filters } = parseArgs({
  allowPositionals: true,
  options: {
    // A small frame and few shapes: it shows that the benchmark runs, and its times mean nothing.
    quick: { type: 'boolean', default: false },
    'check-seconds': { type: 'string', default: '60' },
  },
});
const { width, height, share, frames, runs } = flags.quick
  ? { width: 64, height: 36, share: 0.0005, frames: 1, runs: 1 }
  : { width: 3840, height: 2160, share: 1, frames: 50, runs: 7 };

const device = await requestDevice();
const bufferBytes = watchBufferBytes(device);
const renderer = await createRenderer({ device });
const createTarget = (usage: number) =>
  device.createTexture({ size: [width, height], format: 'rgba8unorm', usage });
const storage = createTarget(GPUTextureUsage.STORAGE_BINDING);
const attachment = createTarget(GPUTextureUsage.RENDER_ATTACHMENT);

/** Wall time per frame, from the first call to the end of the GPU's work. */
async function timeFrames(count: number, record: (encoder: GPUCommandEncoder, frame: number) => void) {
  const total = await medianTime(count < frames ? 3 : runs, async () => {
    for (let frame = 0; frame < count; frame++) {
      const encoder = device.createCommandEncoder();
      record(encoder, frame);
      device.queue.submit([encoder.finish()]);
      // As in an app, the event loop turns between frames.
      await setImmediate();
    }
    return device.queue.onSubmittedWorkDone();
  });
  return total / count;
}

const { device: card, description } = device.adapterInfo;
console.log(
  `${card} (${description}), ${width} × ${height}, the median of ${runs} runs of ${frames} frames\n`,
);
printRow('Scene', 'Isofield', 'Target', 'Baseline', 'In a pass', 'Buffers', 'Checked');
const times = new Map<string, number>();
for (const row of listRows(width, height, share)) {
  if (!filters.every((filter) => row.name.includes(filter))) continue;
  const { field, params, blobs, scene } = row.build();
  const viewport = (frame: number) => ({
    width,
    height,
    bounds: row.bounds ?? ([0, 0, width, height] as const),
    params: params(frame),
  });
  // The parameters of a painted scene belong to its paint, and only the CPU's picture can vouch for that.
  const fieldView = scene ? { ...viewport(0), params: {} } : viewport(0);
  const grid = await renderer.sample(field, fieldView);
  const image = await renderer.toImage(scene ?? field, viewport(0));
  const checked = checkPixels(
    field,
    fieldView,
    Number(flags['check-seconds']),
    grid,
    scene ? undefined : image,
  );
  if (scene) checkSamePicture(image, rasterize(scene, viewport(0)));

  const before = bufferBytes();
  const drawable = await renderer.prepare(row.showsDistance ? distanceView(field) : (scene ?? field), {
    format: 'rgba8unorm',
  });
  const time = await timeFrames(frames, (encoder, frame) =>
    drawable.drawTo(encoder, storage, viewport(frame)),
  );
  const inPass = await timeFrames(frames, (encoder, frame) =>
    drawable.drawTo(encoder, attachment, viewport(frame)),
  );
  const megabytes = (bufferBytes() - before) / 1e6;
  drawable.destroy();
  times.set(row.name, time);

  // The baseline's largest scenes take seconds a frame.
  const baselineFrames = blobs && blobs.radii.length > 1000 ? 1 : frames;
  const baseline = blobs && (await timeFrames(baselineFrames, prepareBaseline(device, blobs, storage)));
  const target =
    typeof row.target === 'number'
      ? row.target
      : row.target.times * (times.get(row.target.of) ?? 0) || undefined;
  const milliseconds = [time, target, baseline, inPass].map((value) => figure(value, ' ms'));
  printRow(row.name, ...milliseconds, figure(megabytes, ' MB'), String(checked));
}
const operations = flags.quick ? 100 : 8000;
const formulaName = `formula(${operations.toLocaleString('en')})`;
if (filters.every((filter) => formulaName.includes(filter))) {
  await printFormulaRows(device, formulaName, {
    side: flags.quick ? 64 : 1024,
    operations,
    checkSeconds: Number(flags['check-seconds']),
    timeFrames: (record) => timeFrames(frames, record),
  });
}
renderer.destroy();
device.destroy();
