// The kit's palette. Every other colour is mixed from a component's `tint` or `base`, so two inputs restyle all of it.
import type { Color, Scalar } from '@isofield/field';
import { mix } from '@isofield/field/animate';

export const TINT = '#2fa8ff';
export const BASE = '#27304a';

/** The colour of outlines and shadows. */
export const NIGHT = '#070a18';

export const lighter = (color: Color, amount: Scalar): Color => mix(color, 'white', amount);
export const darker = (color: Color, amount: Scalar): Color => mix(color, NIGHT, amount);
export const faded = (color: Color, alpha: Scalar): Color => mix('transparent', color, alpha);

/** The shaded side of a bright colour. It leans to plum, since gold that is mixed with black turns olive. */
export const deeper = (color: Color, amount: Scalar): Color => mix(color, '#240428', amount);

/** The lit side of a frame. It leans to blue, since slate that is mixed with white turns grey. */
export const sheen = (color: Color, amount: Scalar): Color => mix(color, '#c3d6ff', amount);
