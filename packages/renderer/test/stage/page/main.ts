// Puts what the tests' page scripts use into the global scope.
import * as field from '@isofield/field';
import * as animate from '@isofield/field/animate';
import { layer, scene, texture } from '@isofield/scene';
import { mount as mountAnyhow } from '../../../src/index.ts';
import { gpu } from './spies.ts';

const { circle, param } = field;

const backend = new URLSearchParams(location.search).get('backend');
const mount = (canvas, drawing, options = {}) => mountAnyhow(canvas, drawing, { backend, ...options });

/** A red disc that can be moved and resized. */
const dot = (color = 'red') =>
  circle({ id: 'dot', center: param('at', [0, 0]), radius: param('radius', 20), color });

function addCanvas(style = 'width: 120px; height: 80px') {
  const canvas = document.createElement('canvas');
  canvas.style.cssText = `display: block; ${style}`;
  return document.body.appendChild(canvas);
}

/** Mounts on a new canvas and waits for the picture. Sets the globals `canvas`, `stage` and `frames`. */
async function show(drawing, options = {}, style = undefined) {
  const canvas = addCanvas(style);
  const frames = [];
  const stage = await mount(canvas, drawing, { onFrame: (frame) => frames.push(frame), ...options });
  Object.assign(window, { canvas, stage, frames });
  await stage.drawn();
  return stage;
}

async function animationFrames(count) {
  for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
}

/** Lets the browser deliver input and sizes, and the stage draw them. */
async function settle() {
  await animationFrames(2);
  await window.stage.drawn();
}

/** The name and message of what a call throws or rejects with. */
async function failureOf(call) {
  try {
    await call();
  } catch (error) {
    return `${error.name}: ${error.message}`;
  }
}

const startWorker = () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

Object.assign(window, field, { animate, layer, scene, texture, mount, gpu });
Object.assign(window, { dot, addCanvas, show, animationFrames, settle, failureOf, startWorker });
