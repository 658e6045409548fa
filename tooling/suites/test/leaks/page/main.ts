// Each job sets something up and gives a step, which the test repeats.
import { circle, instances, param, smoothUnion } from '@isofield/field';
import { mount } from '@isofield/renderer';
import { defineIsofieldView } from '@isofield/visualizer/element';
import { gpu } from './gpu.ts';

// Frames follow each other at once, since 10,000 at the display's pace would take three minutes.
window.requestAnimationFrame = (draw) => void scheduler.postTask(() => draw(performance.now()));

/** Outlives every stage, as the signal of a whole app would. */
const app = new AbortController();

const dots = (count: number, step: number) =>
  Float32Array.from({ length: 2 * count }, (_, i) => (i + step) % 7);

/** A new tree each time, with colours and numbers that no cache has met. */
const drawing = (step: number) =>
  smoothUnion(
    [
      circle({ radius: param('radius', 3), color: `hsl(${step / 7} 80% 50%)` }),
      instances(circle, { center: param('dots', dots(4, step)), radius: 1 + step / 1e5 }),
    ],
    2,
  );

function addCanvas() {
  return document.body.appendChild(
    Object.assign(document.createElement('canvas'), { width: 16, height: 16 }),
  );
}

async function show(canvas, step, backend) {
  const stage = await mount(canvas, drawing(step), { backend, panZoom: true, signal: app.signal });
  await stage.drawn();
  return stage;
}

const jobs = {
  /** One frame of a stage whose parameters, instance count, view, size and scene keep changing. */
  async frames(backend) {
    const canvas = addCanvas();
    const stage = await show(canvas, 0, backend);
    return async (step) => {
      if (step % 5 === 0) await stage.setScene(drawing(step));
      if (step % 10 === 0) canvas.style.width = `${step % 20 ? 16 : 24}px`;
      stage.set({ radius: 2 + (step % 4), dots: dots(step % 10 === 3 ? 200 : 4, step) });
      stage.setView({ zoom: 1 + step / 1e4 });
      await stage.drawn();
    };
  },

  /** A stage's whole life, by turns on a new canvas and on a kept one. */
  async mounts(backend) {
    const kept = addCanvas();
    return async (step) => {
      const canvas = step % 2 ? addCanvas() : kept;
      (await show(canvas, step, backend)).destroy();
      if (canvas !== kept) canvas.remove();
    };
  },

  /** The life of an `<isofield-view>`. */
  async elements() {
    defineIsofieldView();
    return async (step) => {
      const view = Object.assign(document.createElement('isofield-view'), { drawing: drawing(step) });
      view.style.cssText = 'width: 32px; height: 32px';
      await document.body.appendChild(view).drawn();
      view.remove();
    };
  },

  /** A leak on purpose: stages that nobody destroys. */
  async forgotten(backend) {
    return (step) => show(addCanvas(), step, backend);
  },
};

let step: (index: number) => Promise<unknown>;
let taken = 0;

Object.assign(window, {
  gpu,
  holdDevice: async () => void (await show(addCanvas(), 0, 'gpu')),
  async start(job, ...args) {
    step = await jobs[job](...args);
    taken = 0;
  },
  async repeat(count) {
    for (const end = taken + count; taken < end; ) await step(taken++);
  },
});
