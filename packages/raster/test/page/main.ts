import { circle } from '@isofield/field';
import { defineShape } from '@isofield/field/custom';
import { rasterize, rasterizeAsync } from '../../src/index.ts';

let replies = 0;

window.Worker = class extends Worker {
  constructor(url, options) {
    super(url, options);
    this.addEventListener('message', () => replies++);
  }
};

const body = [['return', ['subtract', ['hypot', 'x', 'y'], 'radius']]];
const own = defineShape({ functions: [{ name: 'disc', parameters: ['x', 'y', 'radius'], body }] });

/** Draws the built-in disc or a user's own in each way, and says what ran. */
async function drawDisc(kind) {
  const disc = { circle, own }[kind]({ radius: 100, color: 'red' });
  replies = 0;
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
