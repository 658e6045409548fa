// Draws thumbnails on the CPU: only those in view that are out of date, and only a few milliseconds' worth a frame.
import { FIRST_EXAMPLE } from '../gallery/examples.ts';
import { lookUp } from '../graph/graph.ts';
import type { Output } from '../graph/outputs.ts';
import { useClock } from '../state/clock.ts';
import { useEditor } from '../state/editor.ts';
import { miniatureOf } from './miniature.ts';

type Raster = typeof import('@isofield/raster');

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

/** The one that has waited longest comes first. */
const jobs = new Map<HTMLCanvasElement, Job>();
let isScheduled = false;
let hasStarted = false;
let raster: Raster | undefined;
const readyMade = new WeakMap<Output, HTMLImageElement>();

const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    const job = jobs.get(target as HTMLCanvasElement);
    if (job) job.isInView = isIntersecting;
  }
  schedule();
});

function paint(canvas: HTMLCanvasElement, output: Output, time: number): void {
  const { width, height } = canvas;
  // This keeps it off the GPU, where each would be a texture and a layer of its own.
  const context = canvas.getContext('2d', { willReadFrequently: true });
  context?.clearRect(0, 0, width, height);
  const ready = readyMade.get(output);
  if (ready) {
    const wide = (height * ready.width) / ready.height;
    context?.drawImage(ready, (width - wide) / 2, 0, wide, height);
    return;
  }
  try {
    const { picture, viewport } = miniatureOf(output, time, width, height);
    const image = new ImageData(width, height);
    raster?.rasterize(picture, viewport, { into: image.data });
    context?.putImageData(image, 0, 0);
  } catch {
    // The canvas says why a field can't be drawn.
  }
}

async function work(): Promise<void> {
  if (!raster && [...jobs.values()].some(({ output }) => !readyMade.has(output)))
    raster = await import('@isofield/raster');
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
    paint(canvas, output, time);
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

/** Fetches the pictures that the build drew, if the drawing that they are of is open and untouched. */
async function loadReadyMade(): Promise<void> {
  const { graph, outputs, fragment } = useEditor.getState();
  if (fragment !== `#example=${FIRST_EXAMPLE}`) return;
  const { default: pictures } = await import('virtual:first-thumbnails');
  for (const [index, id] of [...graph.nodes.keys()].entries()) {
    const src = pictures[index];
    if (!src) continue;
    const image = Object.assign(new Image(), { src });
    await image.decode();
    readyMade.set(lookUp(outputs, id), image);
  }
}

/** The CPU's renderer is a large download, so it waits until the canvas has drawn, and a thumbnail needs it. */
export async function startThumbnails(backend?: 'gpu' | 'cpu'): Promise<void> {
  // Any that fail to load are drawn like the others.
  if (backend === 'gpu' && !hasStarted) await loadReadyMade().catch(() => {});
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
