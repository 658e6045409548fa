import type { Viewport } from '@isofield/scene';
import { pixelSize } from '@isofield/scene/internal/drawings';
import Flatbush from 'flatbush';

/** Packed points, of which there is at least one, indexed to find the nearest. */
export class PointSet {
  readonly #index: Flatbush;

  constructor(private readonly points: readonly number[]) {
    this.#index = new Flatbush(points.length / 2);
    for (let at = 0; at < points.length; at += 2) this.#index.add(points[at], points[at + 1]);
    this.#index.finish();
  }

  distanceFrom(x: number, y: number): number {
    const at = this.#nearestTo(x, y);
    return Math.hypot(this.points[at] - x, this.points[at + 1] - y);
  }

  /**
   * Each pixel's distance from the nearest point. Pixels hand their nearest point on to their neighbours, in a
   * sweep down and a sweep up (Danielsson, "Euclidean Distance Mapping", 1980).
   */
  distances(viewport: Viewport): Float32Array<ArrayBuffer> {
    const { width, height, bounds } = viewport;
    const [stepX, stepY] = pixelSize(viewport);
    const [left, top] = [bounds[0] + stepX / 2, bounds[1] + stepY / 2];
    const points = Float64Array.from(this.points);
    const nearest = new Int32Array(width * height);
    const squares = new Float32Array(width * height).fill(Infinity);
    const offer = (column: number, row: number, point: number) => {
      const pixel = row * width + column;
      const x = points[point] - left - column * stepX;
      const y = points[point + 1] - top - row * stepY;
      if (x * x + y * y >= squares[pixel]) return;
      squares[pixel] = x * x + y * y;
      nearest[pixel] = point;
    };

    for (let point = 0; point < points.length; point += 2) {
      const [x, y] = [
        Math.floor((points[point] - left) / stepX),
        Math.floor((points[point + 1] - top) / stepY),
      ];
      for (let row = Math.max(0, y); row < Math.min(height, y + 2); row++)
        for (let column = Math.max(0, x); column < Math.min(width, x + 2); column++)
          offer(column, row, point);
    }
    // The pixels that are nearest to a point outside the view reach in from its border.
    for (let row = 0; row < height; row++) {
      const stride = row === 0 || row === height - 1 ? 1 : Math.max(1, width - 1);
      for (let column = 0; column < width; column += stride)
        offer(column, row, this.#nearestTo(left + column * stepX, top + row * stepY));
    }
    for (const down of [1, -1]) {
      for (let row = down > 0 ? 1 : height - 2; row > 0 && row < height - 1; row += down) {
        const [here, before] = [row * width, (row - down) * width];
        for (let column = 1; column < width - 1; column++) {
          offer(column, row, nearest[before + column - 1]);
          offer(column, row, nearest[before + column]);
          offer(column, row, nearest[before + column + 1]);
          offer(column, row, nearest[here + column - 1]);
        }
        for (let column = width - 2; column > 0; column--) offer(column, row, nearest[here + column + 1]);
      }
    }
    for (let pixel = 0; pixel < squares.length; pixel++) squares[pixel] = Math.sqrt(squares[pixel]);
    return squares;
  }

  #nearestTo(x: number, y: number): number {
    return 2 * this.#index.neighbors(x, y, 1)[0];
  }
}
