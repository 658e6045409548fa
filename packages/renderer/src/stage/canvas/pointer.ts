import type { ClientPoint } from '../types.ts';
import { contentBox } from './style.ts';

/** A pointer's position in CSS pixels from the top left of a canvas's picture. */
export function canvasPoint(canvas: HTMLCanvasElement, { clientX, clientY }: ClientPoint): [number, number] {
  const onScreen = canvas.getBoundingClientRect();
  const { left, top, outerWidth, outerHeight } = contentBox(canvas);
  // These differ from 1 under a CSS transform that scales.
  const scaleX = onScreen.width / outerWidth || 1;
  const scaleY = onScreen.height / outerHeight || 1;
  return [(clientX - onScreen.left) / scaleX - left, (clientY - onScreen.top) / scaleY - top];
}
