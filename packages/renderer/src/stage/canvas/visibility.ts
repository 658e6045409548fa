/** Reports when a canvas comes into the window or leaves it. In a hidden tab, the browser itself stops the frames. */
export function watchVisibility(
  canvas: HTMLCanvasElement,
  onChange: (isVisible: boolean) => void,
  signal: AbortSignal,
): void {
  const observer = new IntersectionObserver((entries) =>
    onChange(entries[entries.length - 1].isIntersecting),
  );
  observer.observe(canvas);
  signal.addEventListener('abort', () => observer.disconnect());
}
