import { contentBox, overrideStyle } from './style.ts';

/** The size of a canvas's picture on the page. */
export interface CanvasSize {
  cssWidth: number;
  cssHeight: number;
  deviceWidth: number;
  deviceHeight: number;
}

/** Reports a canvas's size at once, and again whenever it or the pixel ratio changes, until the signal aborts. */
export function watchSize(
  canvas: HTMLCanvasElement,
  report: (size: CanvasSize) => void,
  signal: AbortSignal,
): void {
  let pinned = false;
  let last: CanvasSize | undefined;
  const measure = (css: { width: number; height: number }, snapped?: ResizeObserverSize) => {
    // Until a canvas is in the document, there is no telling what CSS says of it.
    if (!pinned && canvas.isConnected) {
      pinNaturalSize(canvas, signal);
      pinned = true;
    }
    const size = {
      cssWidth: css.width,
      cssHeight: css.height,
      deviceWidth: toDevicePixels(css.width, snapped?.inlineSize),
      deviceHeight: toDevicePixels(css.height, snapped?.blockSize),
    };
    if (last && sameSize(last, size)) return;
    last = size;
    report(size);
  };
  const observer = new ResizeObserver(([entry]) =>
    measure(entry.contentRect, entry.devicePixelContentBoxSize?.[0]),
  );
  signal.addEventListener('abort', () => observer.disconnect());

  const box =
    'devicePixelContentBoxSize' in ResizeObserverEntry.prototype ? 'device-pixel-content-box' : 'content-box';
  const watchAtPresentRatio = () => {
    measure(contentBox(canvas));
    observer.disconnect();
    observer.observe(canvas, { box });
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchAtPresentRatio, {
      once: true,
      signal,
    });
  };
  watchAtPresentRatio();
}

// A canvas that CSS does not size is as large as its resolution, so matching the resolution to the size
// would grow it for ever. Containment pins its natural size to what its attributes say now.
function pinNaturalSize(canvas: HTMLCanvasElement, signal: AbortSignal): void {
  const { width, height } = canvas;
  const styles: Record<string, string> = {
    contain: 'size',
    'contain-intrinsic-size': `${width}px ${height}px`,
  };
  const ratioIsFromCSS = /^\d/.test(getComputedStyle(canvas).aspectRatio);
  if (!ratioIsFromCSS) styles['aspect-ratio'] = `auto ${width} / ${height}`;
  overrideStyle(canvas, styles, signal);

  for (const name of ['width', 'height']) {
    const original = canvas.getAttribute(name);
    signal.addEventListener('abort', () =>
      original === null ? canvas.removeAttribute(name) : canvas.setAttribute(name, original),
    );
  }
}

// The browser's own count allows for snapping to the pixel grid, but ignores an emulated pixel ratio.
function toDevicePixels(cssPixels: number, snapped: number | undefined): number {
  const exact = cssPixels * devicePixelRatio;
  return snapped !== undefined && Math.abs(snapped - exact) <= 1 ? snapped : Math.round(exact);
}

function sameSize(a: CanvasSize, b: CanvasSize): boolean {
  return (Object.keys(a) as (keyof CanvasSize)[]).every((key) => a[key] === b[key]);
}
