// Puts what the tests' page scripts use into the global scope.
import * as field from '@isofield/field';
import { layer, parseScene, scene } from '@isofield/scene';
import { gpu } from '../../../renderer/test/stage/page/spies.ts';
import { defineIsofieldView } from '../../src/element.ts';

document.body.style.margin = '0';

/** A red disc that can be resized. */
const dot = () => field.circle({ radius: field.param('radius', 40), color: 'red' });

/** Adds an element, and sets the global `view`. Its events are listed in the global `events`. */
function add(properties, width = 320, height = 240) {
  const view = Object.assign(document.createElement('isofield-view'), properties);
  view.style.cssText = `width: ${width}px; height: ${height}px; border: 0; border-radius: 0`;
  for (const type of ['load', 'error', 'probe', 'viewchange', 'change'])
    view.addEventListener(type, (event) => window.events.push(event));
  window.view = document.body.appendChild(view);
  return view;
}

async function show(...args) {
  defineIsofieldView();
  await add(...args).drawn();
}

Object.assign(window, field, {
  layer,
  scene,
  parseScene,
  gpu,
  defineIsofieldView,
  dot,
  add,
  show,
  events: [],
});
