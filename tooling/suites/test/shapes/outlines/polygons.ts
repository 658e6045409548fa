import { convexPolygon, polygon } from '../fillets.ts';
import type { Outlines } from '../outline.ts';
import { polar, TURN } from '../pieces.ts';

export const outlines: Outlines = {
  box: ({ size: [w, h], cornerRadius }) =>
    convexPolygon(
      [
        [-w / 2, -h / 2],
        [w / 2, -h / 2],
        [w / 2, h / 2],
        [-w / 2, h / 2],
      ],
      cornerRadius,
    ),
  star: ({ count, radius, innerRadius, cornerRadius }) =>
    polygon(
      Array.from({ length: 2 * count }, (_, i) =>
        polar(i % 2 ? innerRadius : radius, (i / (2 * count) - 0.25) * TURN),
      ),
      cornerRadius,
    ),
};
