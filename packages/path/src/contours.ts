import type { Contour, Vec2 } from '@isofield/field';
import { IDENTITY } from '@isofield/field/internal';
import { SVGPathData, SVGPathDataTransformer } from 'svg-pathdata';
import type { GeometryOptions } from './options.ts';
import type { Segment } from './segment.ts';

/** Each subpath as lines and arcs, open or closed as it was drawn. */
export function fitPath(
  segments: readonly Segment[],
  { transform = IDENTITY }: Omit<GeometryOptions, 'stroke'> = {},
): Contour[] {
  const data = new SVGPathData(segments.flat().join(' ')).transform(SVGPathDataTransformer.A_TO_C()).qtToC();
  const contours: { points: Vec2[]; closed: boolean }[] = [];
  let [x, y] = [0, 0];
  for (const step of data.commands) {
    if (step.type === SVGPathData.MOVE_TO) contours.push({ points: [], closed: false });
    else if (contours[contours.length - 1].closed) contours.push({ points: [[x, y]], closed: false });
    const contour = contours[contours.length - 1];
    if (step.type === SVGPathData.CLOSE_PATH) [contour.closed, [x, y]] = [true, contour.points[0]];
    for (let t = 1 / 8; step.type === SVGPathData.CURVE_TO && t < 1; t += 1 / 8) {
      const [a, b, c, d] = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t ** 3];
      contour.points.push([
        a * x + b * step.x1 + c * step.x2 + d * step.x,
        a * y + b * step.y1 + c * step.y2 + d * step.y,
      ]);
    }
    if (!('x' in step && 'y' in step)) continue;
    [x, y] = [step.x, step.y];
    contour.points.push([x, y]);
  }
  return contours.map((contour) => moved(contour, transform));
}

function moved({ points, closed }: Contour, [a, b, c, d, e, f]: readonly number[]): Contour {
  return { points: points.map(([x, y]) => [a * x + c * y + e, b * x + d * y + f]), closed };
}

/** The contours that `outline` takes for a path's fill, or for its stroke, whose fill rule is always nonzero. */
export function contoursOfPath(segments: readonly Segment[], options: GeometryOptions = {}): Contour[] {
  const { stroke, transform = IDENTITY } = options;
  if (!stroke) return fitPath(segments, options).map((contour) => ({ ...contour, closed: true }));
  const capsules = fitPath(segments).flatMap(({ points, closed }) =>
    points.slice(closed ? 0 : 1).map(([x, y], index): Contour => {
      const [fromX, fromY] = points[closed ? (index + 1) % points.length : index];
      const heading = Math.atan2(y - fromY, x - fromX) - Math.PI / 2;
      const around = Array.from({ length: 18 }, (_, step): Vec2 => {
        const angle = heading + ((step < 9 ? step : step - 1) * Math.PI) / 8;
        const [centerX, centerY] = step < 9 ? [x, y] : [fromX, fromY];
        return [
          centerX + (stroke.width / 2) * Math.cos(angle),
          centerY + (stroke.width / 2) * Math.sin(angle),
        ];
      });
      return { points: around, closed: true };
    }),
  );
  return capsules.map((contour) => moved(contour, transform));
}
