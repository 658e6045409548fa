import type { Vec2 } from '@isofield/field';
import { canvasPoint, type Gesture, watchGestures } from '@isofield/renderer/internal';
import type { Parts } from './parts.ts';

/** What a user can do, in CSS pixels from the picture's top left. */
export interface Actions {
  readonly move: Gesture;
  reset(): void;
  /** With no point, takes the probe away. */
  probe(at?: Vec2, isByKeyboard?: boolean): void;
  /** With no ends, takes the line away. */
  plot(ends?: [from: Vec2, to: Vec2]): void;
}

const PAN_STEP = 32;
const ZOOM_STEP = 1.25;
const ARROWS: Record<string, Vec2> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const ZOOMS: Record<string, number> = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP };

function watchPointer({ surface, frame, toolbar }: Parts, actions: Actions, signal: AbortSignal): void {
  let line: { pointerId: number; from: Vec2 } | undefined;
  const follow = (event: PointerEvent) => {
    const at = canvasPoint(surface, event);
    if (line?.pointerId === event.pointerId) actions.plot([line.from, at]);
    else if (event.type === 'pointerdown' || event.buttons === 0) actions.probe(at);
  };
  const press = (event: PointerEvent) => {
    if (event.button === 0 && !toolbar.plot.hidden && (event.shiftKey || toolbar.isPlotting)) {
      // This keeps the drag from panning, and also from taking the focus.
      event.preventDefault();
      surface.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
      surface.setPointerCapture(event.pointerId);
      line = { pointerId: event.pointerId, from: canvasPoint(surface, event) };
      actions.probe();
    }
    follow(event);
  };
  surface.addEventListener('pointerdown', press, { signal });
  surface.addEventListener('pointermove', follow, { signal });
  const endLine = () => {
    line = undefined;
  };
  surface.addEventListener('lostpointercapture', endLine, { signal });
  // A finger leaves as it lifts, which is when its owner can first see what was under it.
  surface.addEventListener('pointerleave', (event) => event.pointerType === 'touch' || actions.probe(), {
    signal,
  });
  surface.addEventListener('dblclick', actions.reset, { signal });

  // A reader who scrolls past a figure does not mean to zoom it.
  const guardWheel = (event: WheelEvent) => {
    if (!event.ctrlKey && !event.metaKey && !surface.matches(':focus')) event.stopPropagation();
  };
  frame.addEventListener('wheel', guardWheel, { signal, capture: true, passive: true });
  watchGestures(surface, actions.move, signal);
}

function watchKeys({ surface, toolbar }: Parts, actions: Actions, signal: AbortSignal): void {
  const press = (event: KeyboardEvent) => {
    const { key, shiftKey } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const middle: Vec2 = [surface.clientWidth / 2, surface.clientHeight / 2];
    const step = shiftKey ? 1 : PAN_STEP;
    if (key === 'Escape') {
      toolbar.isPlotting = false;
      actions.plot();
      actions.probe();
      return;
    }
    if (key in ARROWS)
      actions.move(middle, [middle[0] - step * ARROWS[key][0], middle[1] - step * ARROWS[key][1]], 1);
    else if (key in ZOOMS) actions.move(middle, middle, ZOOMS[key]);
    else if (key === '0') actions.reset();
    else if (key.toLowerCase() === 'l')
      actions.plot([
        [0, middle[1]],
        [2 * middle[0], middle[1]],
      ]);
    else return;
    event.preventDefault();
    actions.probe(middle, true);
  };
  surface.addEventListener('keydown', press, { signal });
  surface.addEventListener('blur', () => surface.matches(':hover') || actions.probe(), { signal });
}

/** Turns the mouse, touch, the keyboard and the toolbar's buttons into actions, until the signal aborts. */
export function watchInput(parts: Parts, actions: Actions, signal: AbortSignal): void {
  const { toolbar } = parts;
  const togglePlotting = () => {
    toolbar.isPlotting = !toolbar.isPlotting;
    if (!toolbar.isPlotting) actions.plot();
  };
  toolbar.plot.addEventListener('click', togglePlotting, { signal });
  toolbar.reset.addEventListener('click', actions.reset, { signal });
  watchPointer(parts, actions, signal);
  watchKeys(parts, actions, signal);
}
