/** Sets inline styles, and puts back what was there when the signal aborts. */
export function overrideStyle(
  element: HTMLElement,
  styles: Record<string, string>,
  signal: AbortSignal,
): void {
  for (const [name, value] of Object.entries(styles)) {
    const original = element.style.getPropertyValue(name);
    element.style.setProperty(name, value);
    signal.addEventListener('abort', () => element.style.setProperty(name, original));
  }
}

/** The part of a canvas that shows its pixels, within its border and padding, in untransformed CSS pixels. */
export function contentBox(canvas: HTMLCanvasElement) {
  const style = getComputedStyle(canvas);
  const length = (name: string) => Number.parseFloat(style.getPropertyValue(name)) || 0;
  const [left, top, right, bottom] = ['left', 'top', 'right', 'bottom'].map(
    (side) => length(`border-${side}-width`) + length(`padding-${side}`),
  );
  // Only the computed size keeps its fractions, but a hidden element has one too.
  const shown = canvas.getClientRects().length > 0;
  const inner = style.boxSizing === 'content-box';
  const outerWidth = shown ? length('width') + (inner ? left + right : 0) : 0;
  const outerHeight = shown ? length('height') + (inner ? top + bottom : 0) : 0;
  const width = Math.max(0, outerWidth - left - right);
  const height = Math.max(0, outerHeight - top - bottom);
  return { left, top, width, height, outerWidth, outerHeight };
}
