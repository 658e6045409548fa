import { find } from '../shell/elements.ts';
import { start } from '../shell/start.ts';
import { Meter } from './meter.ts';
import { createSwarm, type Swarm, swarmScene } from './swarm.ts';

const COUNTS = [3, 10, 30, 100, 300, 1000, 3000, 10_000, 30_000, 100_000];
/** After a slow frame the shapes move this far at most, and do not jump. */
const LONGEST_STEP_MS = 100;

const canvas = find<HTMLCanvasElement>('canvas');
const slider = find<HTMLInputElement>('#count');
const playButton = find('#play');
const meter = new Meter();

let swarm: Swarm;
let playing = false;
let seconds = 0;
let lastStep = 0;
/** What moving the shapes for the coming frame cost, in milliseconds. */
let scriptTime = 0;

const stage = await start(swarmScene, {
  // Each finished frame starts the next, so every move is drawn and every frame is counted.
  onFrame({ width, height, duration }) {
    find('#pixels').textContent = `${width} × ${height} pixels`;
    if (!playing) return;
    meter.record(scriptTime + duration);
    step();
  },
});

if (stage) {
  populate();
  setPlaying(!matchMedia('(prefers-reduced-motion: reduce)').matches);
  slider.addEventListener('input', populate);
  new ResizeObserver(populate).observe(canvas);
  playButton.addEventListener('click', () => setPlaying(!playing));
  document.addEventListener('visibilitychange', () => meter.reset());
}

function populate(): void {
  const count = COUNTS[slider.valueAsNumber];
  find('#count-value').textContent = slider.ariaValueText = count.toLocaleString('en');
  swarm = createSwarm(count, canvas.clientWidth, canvas.clientHeight);
  stage?.set({ ...swarm.looks, ...swarm.at(seconds) });
  meter.reset();
}

function setPlaying(next: boolean): void {
  playing = next;
  playButton.textContent = playing ? 'Pause' : 'Play';
  if (!playing) return;
  meter.reset();
  lastStep = performance.now();
  step();
}

function step(): void {
  const now = performance.now();
  seconds += Math.min(now - lastStep, LONGEST_STEP_MS) / 1000;
  lastStep = now;
  stage?.set(swarm.at(seconds));
  scriptTime = performance.now() - now;
}
