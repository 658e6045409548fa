import type { Bounds } from '@isofield/field';
import type { View } from '../types.ts';

type Point = readonly [x: number, y: number];

// The GPU holds the centre in 48 bits. Staying this many pixels from the origin leaves 6 for within a pixel.
const MAX_PIXELS_FROM_ORIGIN = 2 ** 42;
// Pixel sizes whose squares still fit an f32.
const MIN_ZOOM = 1e-12;
const MAX_ZOOM = 1e15;

/** Maps CSS pixels, from the canvas's top left, to the world. */
export class Camera {
  // A canvas's default size stands in while the real one is hidden, so that the mapping stays finite.
  #width = 300;
  #height = 150;
  #center: Point = [0, 0];
  /** The size of a box of the world that is kept fitted. */
  #fitted: Point | undefined;
  /** The zoom, relative to the fit if there is one. */
  #magnification = 1;

  get view(): View {
    return { center: [...this.#center], zoom: this.#zoom };
  }

  get bounds(): Bounds {
    return [...this.toWorld(0, 0), ...this.toWorld(this.#width, this.#height)];
  }

  resize(width: number, height: number): void {
    if (width === 0 || height === 0) return;
    this.#width = width;
    this.#height = height;
  }

  fit([minX, minY, maxX, maxY]: Bounds): void {
    this.#center = [(minX + maxX) / 2, (minY + maxY) / 2];
    this.#fitted = [maxX - minX, maxY - minY];
    this.#magnification = 1;
  }

  moveTo({ center, zoom }: Partial<View>): void {
    if (center) this.#center = [center[0], center[1]];
    if (zoom === undefined) return;
    this.#fitted = undefined;
    this.#magnification = zoom;
  }

  /** Zooms by a factor, and carries the world point that was under `from` to `to`. */
  drag(from: Point, to: Point, factor: number): void {
    const [x, y] = this.toWorld(...from);
    const zoom = this.#limit(this.#zoom * factor);
    this.#magnification = zoom / this.#fitZoom;
    this.#center = [x - (to[0] - this.#width / 2) / zoom, y - (to[1] - this.#height / 2) / zoom];
  }

  toWorld(x: number, y: number): [number, number] {
    const zoom = this.#zoom;
    return [this.#center[0] + (x - this.#width / 2) / zoom, this.#center[1] + (y - this.#height / 2) / zoom];
  }

  toCanvas(x: number, y: number): [number, number] {
    const zoom = this.#zoom;
    return [(x - this.#center[0]) * zoom + this.#width / 2, (y - this.#center[1]) * zoom + this.#height / 2];
  }

  get #fitZoom(): number {
    return this.#fitted ? Math.min(this.#width / this.#fitted[0], this.#height / this.#fitted[1]) : 1;
  }

  get #zoom(): number {
    return this.#limit(this.#fitZoom * this.#magnification);
  }

  #limit(zoom: number): number {
    const fromOrigin = Math.max(Math.abs(this.#center[0]), Math.abs(this.#center[1]));
    return Math.max(MIN_ZOOM, Math.min(zoom, MAX_ZOOM, MAX_PIXELS_FROM_ORIGIN / fromOrigin));
  }
}
