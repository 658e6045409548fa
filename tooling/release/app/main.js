import { mount } from '@isofield/renderer';
import { layer, scene } from '@isofield/scene';
import { pair } from './pair.js';

for (const backend of new URLSearchParams(location.search).keys()) {
  const stage = await mount(document.getElementById(backend), scene([layer(pair)]), { backend });
  await stage.drawn();
}
document.body.dataset.drawn = '';
