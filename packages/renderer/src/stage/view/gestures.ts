import { canvasPoint } from '../canvas/pointer.ts';
import { overrideStyle } from '../canvas/style.ts';

type Point = readonly [x: number, y: number];

/** Zoom by `factor`, and carry what was under `from` to `to`. */
export type Gesture = (from: Point, to: Point, factor: number) => void;

interface Contact {
  /** Kept so that we can see whether a listener that ran after ours claimed it. */
  press: PointerEvent;
  at: Point;
}

/** Pixels to a unit of each `WheelEvent.deltaMode`: pixels, lines and pages. */
const WHEEL_UNITS = [1, 32, 400];
const ZOOM_PER_WHEEL_PIXEL = 0.002;
const ZOOM_PER_PINCH_PIXEL = 0.01;

/** Turns drags, pinches and the wheel into gestures, until the signal aborts. */
export function watchGestures(canvas: HTMLCanvasElement, apply: Gesture, signal: AbortSignal): void {
  overrideStyle(canvas, { 'touch-action': 'none', 'user-select': 'none' }, signal);
  const contacts = new Map<number, Contact>();

  const press = (event: PointerEvent) => {
    if (event.button <= 1) contacts.set(event.pointerId, { press: event, at: canvasPoint(canvas, event) });
  };
  const release = (event: PointerEvent) => contacts.delete(event.pointerId);
  const move = (event: PointerEvent) => {
    // A context menu or a dialog can swallow the release.
    if (event.buttons === 0) release(event);
    const moved = contacts.get(event.pointerId);
    if (!moved || moved.press.defaultPrevented) return;
    const panning = [...contacts.values()].filter((contact) => !contact.press.defaultPrevented);
    const before = centerAndSpread(panning);
    moved.at = canvasPoint(canvas, event);
    const after = centerAndSpread(panning);
    apply(
      before.center,
      after.center,
      before.spread > 0 && after.spread > 0 ? after.spread / before.spread : 1,
    );
  };
  const wheel = (event: WheelEvent) => {
    if (event.defaultPrevented) return;
    event.preventDefault();
    // Browsers report a pinch on a trackpad as a wheel with Ctrl held.
    const rate = event.ctrlKey ? ZOOM_PER_PINCH_PIXEL : ZOOM_PER_WHEEL_PIXEL;
    const at = canvasPoint(canvas, event);
    apply(at, at, Math.exp(-event.deltaY * WHEEL_UNITS[event.deltaMode] * rate));
  };

  canvas.addEventListener('pointerdown', press, { signal });
  canvas.addEventListener('wheel', wheel, { signal, passive: false });
  // Following a drag on the document leaves pointer capture, and so the targets of clicks, to the app.
  const following = { signal, capture: true };
  canvas.ownerDocument.addEventListener('pointermove', move, following);
  canvas.ownerDocument.addEventListener('pointerup', release, following);
  canvas.ownerDocument.addEventListener('pointercancel', release, following);
}

/** The contacts' mean position, and their mean distance from it. */
function centerAndSpread(contacts: Contact[]): { center: Point; spread: number } {
  const mean = (measure: (at: Point) => number) =>
    contacts.reduce((sum, { at }) => sum + measure(at), 0) / contacts.length;
  const center: Point = [mean(([x]) => x), mean(([, y]) => y)];
  return { center, spread: mean(([x, y]) => Math.hypot(x - center[0], y - center[1])) };
}
