// Draws thumbnails on the CPU: only those in view that are out of date, and only a few milliseconds' worth a frame.
import { type Bounds, type Color, ring, round } from '@isofield/field';
import { layer, type Scene, scene, silhouette } from '@isofield/scene';
import { extentOf, toAspect } from '../canvas/extent.ts';
import { type Output, sceneOf, timeFor } from '../graph/build.ts';
import { CARD } from '../graph/layout.ts';
import { useClock } from '../state/clock.ts';

interface Job {
  output: Output;
  isInView: boolean;
  drawn?: { output: Output; time: number; at: number; cost: number };
}

/** For each frame. Empty thumbnails get more than those that are only behind. */
const BUDGET_MS = { empty: 50, behind: 5 };
/** A thumbnail rests this many times as long as it took, so that a costly one can't slow a drag down. */
const REST = 8;
const LEAST_REST_MS = 60;
const ENDLESS: Bounds = [-150, -100, 150, 100];
const GREY: Color = [0.52, 0.56, 0.64, 1];

/** The one that has waited longest comes first. */
const jobs = new Map<HTMLCanvasElement, Job>();
let isScheduled = false;
let hasStarted = false;

const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    const job = jobs.get(target as HTMLCanvasElement);
    if (job) job.isInView = isIntersecting;
  }
  schedule();
});

/** A field gets a faint line around it, which keeps black and white shapes in sight on any theme. */
function dressed(plain: Scene, { hasColor }: Output, pixel: number): Scene {
  const field = silhouette(plain);
  return scene([
    layer(ring(round(field, 3 * pixel), 0.6 * pixel), { fill: GREY, opacity: 0.4 }),
    layer(field, hasColor ? {} : { fill: GREY }),
  ]);
}

function paint(
  canvas: HTMLCanvasElement,
  output: Output,
  time: number,
  { rasterize }: typeof import('@isofield/raster'),
): void {
  const { width, height } = canvas;
  // This keeps it off the GPU, where each would be a texture and a layer of its own.
  const context = canvas.getContext('2d', { willReadFrequently: true });
  try {
    const plain = sceneOf(output) ?? scene([], { background: output.value as Color });
    const params = timeFor(plain, time);
    const bounds = toAspect(extentOf(plain, [time], 0.15) ?? ENDLESS, width, height);
    const isBare = output.type === 'field' || output.type === 'instances';
    const picture = isBare ? dressed(plain, output, (bounds[3] - bounds[1]) / CARD.picture) : plain;
    const image = new ImageData(width, height);
    rasterize(picture, { width, height, bounds, params }, { into: image.data });
    context?.putImageData(image, 0, 0);
  } catch {
    // The canvas says why a field can't be drawn.
    context?.clearRect(0, 0, width, height);
  }
}

async function work(): Promise<void> {
  const raster = await import('@isofield/raster');
  isScheduled = false;
  const { time } = useClock.getState();
  const start = performance.now();
  for (const [canvas, job] of [...jobs]) {
    const { output, drawn, isInView } = job;
    if (!isInView || (drawn?.output === output && (drawn.time === time || !output.followsTime))) continue;
    schedule();
    const at = performance.now();
    if (at - start > BUDGET_MS[drawn ? 'behind' : 'empty']) continue;
    if (drawn && at - drawn.at < Math.max(LEAST_REST_MS, REST * drawn.cost)) continue;
    paint(canvas, output, time, raster);
    job.drawn = { output, time, at, cost: performance.now() - at };
    jobs.delete(canvas);
    jobs.set(canvas, job);
  }
}

function schedule(): void {
  if (isScheduled || !hasStarted) return;
  isScheduled = true;
  requestAnimationFrame(work);
}

/** The CPU's renderer is a large download, so it waits until the canvas has drawn. */
export function startThumbnails(): void {
  if (hasStarted) return;
  hasStarted = true;
  useClock.subscribe(schedule);
  schedule();
}

export function paintSoon(canvas: HTMLCanvasElement, output: Output): void {
  if (!jobs.has(canvas)) watcher.observe(canvas);
  jobs.set(canvas, { isInView: false, ...jobs.get(canvas), output });
  schedule();
}

export function forget(canvas: HTMLCanvasElement): void {
  watcher.unobserve(canvas);
  jobs.delete(canvas);
}
