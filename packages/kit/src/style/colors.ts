// The kit's palette. Every other colour is mixed from a component's `tint` or `base`, so two inputs restyle all of it.
import type { Color, Scalar } from '@isofield/field';
import { mix } from '@isofield/field/animate';

export const TINT = '#2fa8ff';
export const BASE = '#27304a';

/** Shades lean to blue, since a mix with black looks muddy. */
export const NIGHT = '#070a18';

export const lighter = (color: Color, amount: Scalar): Color => mix(color, 'white', amount);
export const darker = (color: Color, amount: Scalar): Color => mix(color, NIGHT, amount);
export const faded = (color: Color, alpha: Scalar): Color => mix('transparent', color, alpha);
