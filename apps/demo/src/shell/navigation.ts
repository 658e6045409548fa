import type { Stage } from '@isofield/renderer';
import { onArrows } from './arrows.ts';

const ZOOM_STEP = 1.6;
const PAN_STEP = 40;

/** Adds buttons and keys that pan and zoom. Returns a function that brings the zoom's label up to date. */
export function addNavigation(stage: Stage, canvas: HTMLCanvasElement): () => void {
  const zoomBy = (factor: number) => stage.setView({ zoom: stage.view.zoom * factor });
  const actions = {
    '-': { text: '−', label: 'Zoom out', run: () => zoomBy(1 / ZOOM_STEP) },
    Home: { text: '', label: 'Reset the view', run: () => stage.resetView() },
    '+': { text: '+', label: 'Zoom in', run: () => zoomBy(ZOOM_STEP) },
  };

  const bar = Object.assign(document.createElement('div'), { className: 'zoom' });
  for (const { text, label, run } of Object.values(actions)) {
    const properties = { type: 'button', textContent: text, title: label, ariaLabel: label, onclick: run };
    bar.append(Object.assign(document.createElement('button'), properties));
  }
  canvas.parentElement?.append(bar);

  canvas.addEventListener('keydown', (event) => {
    const key = event.key === '=' ? '+' : event.key;
    // With Ctrl or Cmd these keys zoom the page.
    if (!(key in actions) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    actions[key as keyof typeof actions].run();
  });
  onArrows(canvas, PAN_STEP, (dx, dy) => {
    const { center, zoom } = stage.view;
    stage.setView({ center: [center[0] + dx / zoom, center[1] + dy / zoom] });
  });

  return () => {
    bar.children[1].textContent = `${stage.view.zoom.toLocaleString('en', { maximumSignificantDigits: 2 })}×`;
  };
}
