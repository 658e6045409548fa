// The raymarcher reads textures, not the tree. So it costs the same for any field, and an edit compiles nothing.
import type { Bounds, Params } from '@isofield/field';
import { clamp } from '@isofield/field/internal/geometry';
import { type RGBAImage, type Scene, scene } from '@isofield/scene';
import type { Legend } from '../legend.ts';
import { PointSet } from '../measures/nearest.ts';
import { extremesOf } from '../numbers.ts';
import { Sheet } from '../sheet.ts';
import { drawIsolines } from '../views/isolines.ts';
import type { ViewStyle } from '../views/view.ts';

/** Texels along the longer side. */
const SIDE = 768;
/** The dots along that side, for the lines and numbers on a height map. */
const DOTS = 480;
/** Keeps the empty field's value small enough to interpolate. */
const LARGEST = 1e4;

/** A field over a box. Lengths are in halves of the box's longer side. */
export interface Maps {
  /** For each texel, the value, and then a distance that is free of the shape whatever the value says. */
  readonly field: Float32Array<ArrayBuffer>;
  readonly colors: RGBAImage;
  readonly least: number;
  readonly greatest: number;
  /** The most that the value changes from one texel to the next. */
  readonly steepestStep: number;
  readonly legend?: Legend;
}

/** The distance from each texel to the nearest one that is just inside. */
function measureClearances(sheet: Sheet): Float32Array {
  const { data, width } = sheet.values;
  if (sheet.subject.field.exact) return data;
  const [minX, minY] = sheet.viewport.bounds;
  const rim: number[] = [];
  for (let at = 0; at < data.length; at++) {
    if (
      data[at] <= 0 &&
      (data[at - 1] > 0 || data[at + 1] > 0 || data[at - width] > 0 || data[at + width] > 0)
    )
      rim.push(
        minX + ((at % width) + 0.5) * sheet.step[0],
        minY + (Math.floor(at / width) + 0.5) * sheet.step[1],
      );
  }
  if (rim.length === 0) return data;
  const distances = new PointSet(rim).distances(sheet.viewport);
  const margin = 1.5 * Math.max(...sheet.step);
  for (let at = 0; at < data.length; at++) distances[at] = data[at] > 0 ? distances[at] - margin : 0;
  return distances;
}

/** Samples a scene. With a style, the colours are isolines for a height map, and otherwise the scene's own. */
export async function sampleMaps(
  drawing: Scene,
  bounds: Bounds,
  params: Params,
  style?: ViewStyle,
): Promise<Maps> {
  const spans = [bounds[2] - bounds[0], bounds[3] - bounds[1]];
  const unit = Math.max(...spans) / 2;
  const [width, height] = spans.map((span) => Math.max(2, Math.round((SIDE * span) / unit / 2)));
  const sheet = await Sheet.open(drawing, { width, height, bounds, params }, SIDE / DOTS);
  const values = sheet.values.data;
  const clearances = style ? values : measureClearances(sheet);
  const scaled = (length: number) => clamp(length / unit, -LARGEST, LARGEST);

  const field = new Float32Array(2 * values.length);
  let steepestStep = 0;
  for (let at = 0; at < values.length; at++) {
    field[2 * at] = scaled(values[at]);
    field[2 * at + 1] = scaled(clearances[at]);
    const across = at % width > 0 ? field[2 * at] - field[2 * at - 2] : 0;
    const down = at >= width ? field[2 * at] - field[2 * (at - width)] : 0;
    steepestStep = Math.max(steepestStep, Math.sqrt(across * across + down * down));
  }
  const [least, greatest] = extremesOf(values).map(scaled);
  const isolines = style && drawIsolines(sheet, style);
  const colors = isolines ?? sheet.raster.rasterize(scene(drawing.layers), sheet.viewport);
  return { field, colors, least, greatest, steepestStep, legend: isolines?.legend };
}
