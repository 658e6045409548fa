// Every measure is a share of a component's size, so it looks the same in pixels or in metres.
import { box, type Field, type Point, type Scalar, scale } from '@isofield/field';
import { max, min, multiply, subtract, xOf, yOf } from '@isofield/field/animate';

export const TURN = 2 * Math.PI;

/** The angle of twelve o'clock. */
export const TOP = -Math.PI / 2;

export const shorterSide = (size: Point): Scalar => min(xOf(size), yOf(size));

/** What is left of a size inside a margin. */
export const inset = (size: Point, margin: Scalar): Point => max(subtract(size, multiply(margin, 2)), 0);

export function roundedBox(size: Point, roundness: Scalar): Field {
  return box({ size, cornerRadius: multiply(shorterSide(size), roundness, 0.5) });
}

/** Scales an icon that is 100 across. */
export const fitIcon = (icon: Field, across: Scalar): Field => scale(icon, multiply(across, 0.01));
