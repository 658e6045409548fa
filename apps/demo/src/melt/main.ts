import { distanceView } from '@isofield/visualizer';
import { onArrows } from '../shell/arrows.ts';
import { find } from '../shell/elements.ts';
import { showFailure, start } from '../shell/start.ts';
import { enableDragging } from './dragging.ts';
import { FIRST_CENTERS, FRAME, meltScene } from './scene.ts';

const NUDGE = 8;

const slider = find<HTMLInputElement>('#k');
const centers = structuredClone(FIRST_CENTERS);
const colorView = meltScene(slider.valueAsNumber);
const views = { color: colorView, distance: distanceView(colorView) };

const stage = await start(colorView, { bounds: FRAME, onFrame: placeHandles });

if (stage) {
  enableDragging(stage, find('canvas'), moveBy);
  for (const id of Object.keys(centers)) {
    onArrows(find(`#${id}`), NUDGE, (dx, dy) => moveBy(id, dx / stage.view.zoom, dy / stage.view.zoom));
  }
  slider.addEventListener('input', () => {
    stage.set({ k: slider.valueAsNumber });
    find('#k-value').textContent = slider.value;
  });
  for (const [name, view] of Object.entries(views)) {
    find(`[name=view][value=${name}]`).addEventListener('change', () =>
      stage.setScene(view).catch(showFailure),
    );
  }
}

function moveBy(id: string, dx: number, dy: number): void {
  centers[id] = [centers[id][0] + dx, centers[id][1] + dy];
  stage?.set({ [id]: centers[id] });
}

function placeHandles(): void {
  if (!stage) return;
  for (const [id, center] of Object.entries(centers)) {
    const [x, y] = stage.toCanvas(...center);
    Object.assign(find(`#${id}`).style, { left: `${x}px`, top: `${y}px` });
  }
}
