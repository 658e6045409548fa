import type { Field } from '@isofield/field';
import { createRenderer } from '@isofield/renderer';
import { checkPixels } from '../check.ts';
import { figuresAsFormula, figuresAsShapes, scatterFigures } from '../figures.ts';
import { figure, printRow } from '../timing.ts';

/** How the row is run. */
export interface FormulaRun {
  readonly side: number;
  readonly operations: number;
  readonly checkSeconds: number;
  /** The milliseconds that a frame takes. */
  timeFrames(record: (encoder: GPUCommandEncoder) => void): Promise<number>;
}

/** Milliseconds on an H100 or H200: for a frame, and from building the formula to the end of its first. */
const TARGETS = { frame: 1, first: 1000 };

/** Builds and draws a field with a renderer of its own, which has compiled nothing yet. */
async function measure(
  device: GPUDevice,
  build: () => Field,
  { side, checkSeconds, timeFrames }: FormulaRun,
) {
  const viewport = { width: side, height: side, bounds: [0, 0, side, side] as const };
  const usage = GPUTextureUsage.STORAGE_BINDING;
  const picture = device.createTexture({ size: [side, side], format: 'rgba8unorm', usage });
  const start = performance.now();
  const field = build();
  const renderer = await createRenderer({ device });
  const drawable = await renderer.prepare(field, { format: 'rgba8unorm' });
  const encoder = device.createCommandEncoder();
  drawable.drawTo(encoder, picture, viewport);
  device.queue.submit([encoder.finish()]);
  await device.queue.onSubmittedWorkDone();
  const first = performance.now() - start;

  const [grid, image] = [await renderer.sample(field, viewport), await renderer.toImage(field, viewport)];
  const checked = checkPixels(field, viewport, checkSeconds, grid, image);
  const frame = await timeFrames((next) => drawable.drawTo(next, picture, viewport));
  renderer.destroy();
  picture.destroy();
  return { first, frame, checked };
}

/** Prints formula(N), beside the same figure built of shapes. */
export async function printFormulaRows(device: GPUDevice, name: string, run: FormulaRun): Promise<void> {
  const figures = scatterFigures(run.operations, run.side);
  const own = await measure(device, () => figuresAsFormula(figures), run);
  const baseline = await measure(device, () => figuresAsShapes(figures), run);
  const print = (title: string, time: keyof typeof TARGETS) => {
    const milliseconds = [own[time], TARGETS[time], baseline[time], undefined].map((value) =>
      figure(value, ' ms'),
    );
    printRow(title, ...milliseconds, figure(undefined, ''), String(own.checked));
  };
  print(`${name}, ${run.side}²`, 'frame');
  print(`${name}, first frame`, 'first');
}
