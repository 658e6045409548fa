import type { Stage } from '@isofield/renderer';

/** Lets each pointer take hold of a shape, and reports its moves in world units. */
export function enableDragging(
  stage: Stage,
  canvas: HTMLCanvasElement,
  moveBy: (id: string, dx: number, dy: number) => void,
): void {
  const grips = new Map<number, { id: string; at: [number, number] }>();

  canvas.addEventListener('pointerdown', (event) => {
    const id = event.button === 0 && stage.pick(event)?.shape;
    if (!id) return;
    // This drag moves a shape, so the stage must not pan.
    event.preventDefault();
    canvas.setPointerCapture(event.pointerId);
    canvas.style.cursor = 'grabbing';
    grips.set(event.pointerId, { id, at: stage.toWorld(event) });
  });

  canvas.addEventListener('pointermove', (event) => {
    const grip = grips.get(event.pointerId);
    if (!grip) {
      canvas.style.cursor = stage.pick(event) ? 'grab' : '';
      return;
    }
    const at = stage.toWorld(event);
    moveBy(grip.id, at[0] - grip.at[0], at[1] - grip.at[1]);
    grip.at = at;
  });

  canvas.addEventListener('lostpointercapture', (event) => {
    grips.delete(event.pointerId);
    canvas.style.cursor = 'grab';
  });
}
