// Paint that components share. The light is always from above.
import { type Color, circle, type Field, type Point, type Scalar } from '@isofield/field';
import { multiply, progress } from '@isofield/field/animate';
import { type Group, group, type Layer, type LinearFill, layer, type Shadow } from '@isofield/scene';
import { deeper, faded, lighter, NIGHT } from './colors.ts';

/** The dark line around everything, which parts it from a ground of any colour. */
export const KEYLINE = `${NIGHT}d9`;

/** A gradient from the top to the bottom of something that is centred on the origin. */
export function downward(height: Scalar, colors: readonly Color[], stops?: readonly Scalar[]): LinearFill {
  return { type: 'linear', from: [0, multiply(height, -0.5)], to: [0, multiply(height, 0.5)], colors, stops };
}

export function dropShadow(lift: Scalar): Shadow {
  return { color: `${NIGHT}4d`, offset: [0, lift], blur: multiply(lift, 2) };
}

/** A label or an icon, lifted a little from what it lies on. */
export function inked(label: Field, ink: Color, lift: Scalar): Layer {
  return layer(label, { fill: ink, shadow: { color: `${NIGHT}66`, offset: [0, lift], blur: lift } });
}

/** A label on a bright colour, with an outline in a shade of that colour. */
export function embossed(label: Field, ink: Color, ground: Color, edge: Scalar): Layer {
  const shade = deeper(ground, 0.5);
  return layer(label, {
    fill: ink,
    stroke: { color: shade, width: edge, align: 'outside' },
    shadow: { color: shade, offset: [0, edge], blur: multiply(edge, 0.3) },
  });
}

/** A band of light along a ring, which is dark while the ring is empty. */
export function litArc(band: Field, value: Scalar, height: Scalar, tint: Color, reach: Scalar): Layer {
  return layer(band, {
    fill: downward(height, [lighter(tint, 0.35), tint, deeper(tint, 0.12)]),
    glow: { color: faded(tint, multiply(progress(value, 0, 0.03), 0.45)), radius: reach },
  });
}

/** The handle of a toggle or a slider, with a dot of colour. */
export function knob(center: Point, radius: Scalar, dot: Color): Group {
  const across = multiply(radius, 2);
  return group(
    [
      layer(circle({ radius }), {
        fill: downward(across, ['white', '#bcc7de']),
        stroke: { color: KEYLINE, width: multiply(radius, 0.09), align: 'outside' },
        shadow: dropShadow(multiply(radius, 0.16)),
      }),
      layer(circle({ radius: multiply(radius, 0.38) }), {
        fill: downward(radius, [deeper(dot, 0.35), lighter(dot, 0.25)]),
      }),
    ],
    { center },
  );
}
