// Tells what a press on the canvas turns into: a click, a drag, or with a second finger a pinch.
import { useEditor } from '../state/editor.ts';

/** A press that moves less than this many pixels is a click. */
const SLOP = { touch: 8, precise: 3 };

interface Outcomes {
  /** Without it, the stage pans. */
  onDrag?(event: PointerEvent): void;
  onClick?(): void;
}

/** Follows a press until it ends. One that turns out to be a pinch is left to the stage. */
export function follow(press: PointerEvent, { onDrag, onClick }: Outcomes): void {
  const lifetime = new AbortController();
  const slop = SLOP[press.pointerType === 'touch' ? 'touch' : 'precise'];
  let isDrag = false;
  let { graph } = useEditor.getState();

  function onMove(event: PointerEvent): void {
    isDrag ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) >= slop;
    if (!onDrag) return;
    if (isDrag) {
      // The stage does not pan for a press that is claimed, however late.
      press.preventDefault();
      // A drag starts from the graph as it was pressed. It would write over an import, an undo or another drawing.
      if (useEditor.getState().graph !== graph) return;
      onDrag(event);
      ({ graph } = useEditor.getState());
    } else event.stopPropagation();
  }

  function onEvent(event: PointerEvent): void {
    if (event.type === 'pointerdown' && !isDrag) lifetime.abort();
    if (event.pointerId !== press.pointerId) return;
    if (event.type === 'pointermove') onMove(event);
    else lifetime.abort();
    if (event.type === 'pointerup' && !isDrag) onClick?.();
  }

  // This comes before the stage, which listens on the document.
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const)
    addEventListener(type, onEvent, { capture: true, signal: lifetime.signal });
}
