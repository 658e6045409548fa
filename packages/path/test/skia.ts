import { evaluate } from '@isofield/field';
import { createCanvas, Path2D } from '@napi-rs/canvas';

const SIDE = 96;

/**
 * The pixels over a pixel from the edge of a field that Skia paints the other way, in a view from 0 to
 * `extent`. Skia draws with the options that `fromPath` takes.
 */
export function wrongPixels(field, data, { stroke, fillRule, transform }, extent = 24) {
  const context = createCanvas(SIDE, SIDE).getContext('2d');
  const pixel = extent / SIDE;
  context.scale(1 / pixel, 1 / pixel);
  if (transform) context.transform(...transform);
  if (stroke) {
    const { width, cap = 'butt', join = 'miter', miterLimit = 4, dashes = [], dashOffset = 0 } = stroke;
    Object.assign(context, {
      lineWidth: width,
      lineCap: cap,
      lineJoin: join,
      miterLimit,
      lineDashOffset: dashOffset,
    });
    context.setLineDash(dashes);
    context.stroke(new Path2D(data));
  } else context.fill(new Path2D(data), fillRule);
  const { data: bytes } = context.getImageData(0, 0, SIDE, SIDE);
  const wrong = [];
  for (let row = 0; row < SIDE; row++) {
    for (let column = 0; column < SIDE; ) {
      const value = evaluate(field, (column + 0.5) * pixel, (row + 0.5) * pixel) / pixel;
      // The value vouches for the next pixels too, which checks that it does not overstate.
      const end = Math.min(column + Math.floor(Math.abs(value)), SIDE);
      for (let at = column; at < end; at++) {
        if (Math.abs(bytes[4 * (row * SIDE + at) + 3] - (value < 0 ? 255 : 0)) > 64) wrong.push([at, row]);
      }
      column = Math.max(end, column + 1);
    }
  }
  return wrong;
}
