import type { Stage } from '@isofield/renderer';
import { onArrows } from './arrows.ts';

const ZOOM_STEP = 1.6;
const PAN_STEP = 40;
const ZOOM_KEYS: Record<string, number> = { '+': 1, '=': 1, '-': -1 };

export const zoomBy = (stage: Stage, steps: number) =>
  stage.setView({ zoom: stage.view.zoom * ZOOM_STEP ** steps });

/** Lets the keys pan and zoom while the canvas has the focus, for as long as the stage lives. */
export function addViewKeys(stage: Stage, canvas: HTMLCanvasElement, reset: () => void): void {
  canvas.addEventListener('keydown', (event) => {
    // With Ctrl or Cmd these keys zoom the page.
    if (event.ctrlKey || event.metaKey || !(event.key in ZOOM_KEYS || event.key === 'Home')) return;
    event.preventDefault();
    if (event.key === 'Home') reset();
    else zoomBy(stage, ZOOM_KEYS[event.key]);
  });
  onArrows(canvas, PAN_STEP, (dx, dy) => {
    const { center, zoom } = stage.view;
    stage.setView({ center: [center[0] + dx / zoom, center[1] + dy / zoom] });
  });
}

/** Adds buttons and keys that pan and zoom. Returns a function that brings the zoom's label up to date. */
export function addNavigation(stage: Stage, canvas: HTMLCanvasElement): () => void {
  const actions = [
    { text: '−', label: 'Zoom out', run: () => zoomBy(stage, -1) },
    { text: '', label: 'Reset the view', run: () => stage.resetView() },
    { text: '+', label: 'Zoom in', run: () => zoomBy(stage, 1) },
  ];
  const bar = Object.assign(document.createElement('div'), { className: 'zoom' });
  for (const { text, label, run } of actions) {
    const properties = {
      type: 'button',
      className: 'button',
      textContent: text,
      title: label,
      ariaLabel: label,
      onclick: run,
    };
    bar.append(Object.assign(document.createElement('button'), properties));
  }
  canvas.parentElement?.append(bar);
  addViewKeys(stage, canvas, () => stage.resetView());

  return () => {
    bar.children[1].textContent = `${stage.view.zoom.toLocaleString('en', { maximumSignificantDigits: 2 })}×`;
  };
}
