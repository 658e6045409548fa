import type { Vec2 } from '@isofield/field';
import type * as Raster from '@isofield/raster';
import type { Drawing, Grid, Viewport } from '@isofield/scene';
import { pixelSize } from '@isofield/scene/internal/drawings';
import { type Subject, subjectOf } from './subject.ts';

/**
 * A drawing in a viewport, ready to be measured. Marks such as labels and arrows are laid out in dots, from the top
 * left. A dot is `pixelRatio` pixels, as a CSS pixel is.
 */
export class Sheet {
  readonly subject: Subject;
  /** A pixel's width and height in the world. */
  readonly step: Vec2;
  /** The width and height, in dots. */
  readonly size: Vec2;
  /** The world's length of a dot. */
  readonly dot: number;
  #values: Grid | undefined;

  static async open(drawing: Drawing, viewport: Viewport, pixelRatio: number): Promise<Sheet> {
    return new Sheet(await import('@isofield/raster'), drawing, viewport, pixelRatio);
  }

  private constructor(
    readonly raster: typeof Raster,
    drawing: Drawing,
    readonly viewport: Viewport,
    readonly pixelRatio: number,
  ) {
    this.subject = subjectOf(drawing, viewport.params);
    this.step = pixelSize(viewport);
    this.size = [viewport.width / pixelRatio, viewport.height / pixelRatio];
    this.dot = Math.max(...this.step) * pixelRatio;
  }

  /** The silhouette's value at each pixel. */
  get values(): Grid {
    const { field, params } = this.subject;
    this.#values ??= this.raster.sample(field, { ...this.viewport, params });
    return this.#values;
  }

  /** The silhouette's values and gradients at packed points of the world. */
  at(points: Raster.PackedPoints): Required<Raster.PointSamples> {
    const { field, params } = this.subject;
    return this.raster.samplePoints(field, points, { params, gradients: true });
  }

  toDots(x: number, y: number): Vec2 {
    const [minX, minY] = this.viewport.bounds;
    return [(x - minX) / this.step[0] / this.pixelRatio, (y - minY) / this.step[1] / this.pixelRatio];
  }

  /** The angle on screen of a direction in the world. */
  angleOf(x: number, y: number): number {
    return Math.atan2(y / this.step[1], x / this.step[0]);
  }

  /** Packed points about `gap` dots apart. They are fixed in the world, so what stands on them moves with a pan. */
  lattice(gap: number): number[] {
    const [xs, ys] = [0, 1].map((axis) => {
      const pitch = 2 ** (Math.round(4 * Math.log2(gap * this.pixelRatio * this.step[axis])) / 4);
      const first = Math.floor(this.viewport.bounds[axis] / pitch);
      const length = Math.ceil(this.viewport.bounds[axis + 2] / pitch) - first;
      return Array.from({ length }, (_, index) => (first + index + 0.5) * pitch);
    });
    return ys.flatMap((y) => xs.flatMap((x) => [x, y]));
  }
}
