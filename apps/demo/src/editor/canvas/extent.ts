import { type Bounds, contains, type Field } from '@isofield/field';
import type { Scene } from '@isofield/scene';
import { fitBounds } from '@isofield/visualizer';
import { timeFor } from '../graph/outputs.ts';

/** A field that says nothing of its size is looked for at this many steps to each side of the origin. */
const STEPS = 20;
const STEP = 24;

function enclose(boxes: readonly Bounds[]): Bounds | undefined {
  const side = (index: number) => Math[index < 2 ? 'min' : 'max'](...boxes.map((box) => box[index]));
  return boxes.length > 0 ? [side(0), side(1), side(2), side(3)] : undefined;
}

/** Roughly where a field is, such as one with a kernel of the user's. Undefined if it goes on past the search. */
function search(field: Field, time: number): Bounds | undefined {
  const params = timeFor(field, time);
  const cells: Bounds[] = [];
  for (let row = -STEPS; row <= STEPS; row++) {
    for (let column = -STEPS; column <= STEPS; column++) {
      if (!contains(field, column * STEP, row * STEP, params)) continue;
      if (Math.max(Math.abs(row), Math.abs(column)) === STEPS) return undefined;
      cells.push([(column - 1.5) * STEP, (row - 1.5) * STEP, (column + 1.5) * STEP, (row + 1.5) * STEP]);
    }
  }
  return enclose(cells);
}

/** A box around what a scene paints at some times, with a margin that is a share of its longer side. */
export function extentOf(picture: Scene, times: readonly number[], margin: number): Bounds | undefined {
  const boxes = picture.layers.flatMap((layer) =>
    (layer.params.has('time') ? times : [0]).map(
      (time) => fitBounds(layer, { margin: 0, params: { time } }) ?? search(layer.field, time),
    ),
  );
  const box = enclose(boxes.filter((own) => own !== undefined));
  if (!box) return undefined;
  const room = margin * Math.max(box[2] - box[0], box[3] - box[1]);
  return [box[0] - room, box[1] - room, box[2] + room, box[3] + room];
}

/** A box grown to the shape of a picture, about its middle. */
export function toAspect([minX, minY, maxX, maxY]: Bounds, width: number, height: number): Bounds {
  const half = Math.max((maxX - minX) / width, (maxY - minY) / height) / 2;
  const [x, y] = [(minX + maxX) / 2, (minY + maxY) / 2];
  return [x - half * width, y - half * height, x + half * width, y + half * height];
}
