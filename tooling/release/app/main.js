import { mount } from '@isofield/renderer';
import { layer, scene } from '@isofield/scene';
import { pair } from './pair.js';

for (const canvas of document.querySelectorAll('canvas')) {
  const stage = await mount(canvas, scene([layer(pair)]), { backend: canvas.id });
  await stage.drawn();
}
document.body.dataset.drawn = '';
