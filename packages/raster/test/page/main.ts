import { circle } from '@isofield/field';
import { rasterize, rasterizeAsync } from '../../src/index.ts';

let replies = 0;

window.Worker = class extends Worker {
  constructor(url, options) {
    super(url, options);
    this.addEventListener('message', () => replies++);
  }
};

/** Draws a disc in each way, and says what ran. */
async function drawDisc() {
  const disc = circle({ radius: 100, color: 'red' });
  const viewport = { width: 300, height: 300, bounds: [-150, -150, 150, 150] };
  const { data } = rasterize(disc, viewport);
  const shared = await rasterizeAsync(disc, viewport, { workers: 2 });
  let wasm = 'runs';
  try {
    rasterize(disc, viewport, { backend: 'wasm' });
  } catch (error) {
    wasm = error.message;
  }
  return {
    ink: data.reduce((sum, byte, at) => sum + (at % 4 === 3 ? byte / 255 : 0), 0),
    isSame: data.every((byte, at) => byte === shared.data[at]),
    usedWorkers: replies > 0,
    wasm,
  };
}

Object.assign(window, { drawDisc });
