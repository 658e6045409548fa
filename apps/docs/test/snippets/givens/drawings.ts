import { box, circle, param, smoothUnion } from '@isofield/field';
import { layer, scene, type Viewport } from '@isofield/scene';

/** The field of "Getting started". */
export const blob = smoothUnion(
  [
    circle({ center: [-60, 0], radius: 50, color: 'tomato' }),
    box({ center: [30, 0], size: [80, 80], cornerRadius: 8, color: 'teal' }),
  ],
  param('blend', 24, { min: 0, max: 80 }),
);
export const field = blob;
export const picture = scene([layer(blob)]);
export const drawing = picture;
export const viewport: Viewport = { width: 64, height: 32, bounds: [-128, -64, 128, 64] };
