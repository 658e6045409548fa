import { type Bounds, box, circle, param, smoothUnion } from '@isofield/field';
import { layer, scene } from '@isofield/scene';

/** Where each shape is. Its name here is also its `id` and the name of its centre's parameter. */
export type Centers = Record<string, [x: number, y: number]>;

export const FIRST_CENTERS: Centers = { square: [0, 0], red: [115, -85], blue: [-115, 75] };
export const FRAME: Bounds = [-260, -220, 240, 230];

const placed = (id: string) => ({ id, center: param(id, FIRST_CENTERS[id]) });

/** A square and two circles in one smooth union. */
export function meltScene(k: number) {
  const shapes = [
    box({ ...placed('square'), size: [150, 150], color: '#1fb25a' }),
    circle({ ...placed('red'), radius: 68, color: '#f03e3e' }),
    circle({ ...placed('blue'), radius: 84, color: '#1f6fe5' }),
  ];
  return scene([layer(smoothUnion(shapes, param('k', k, { min: 0 })))], { background: 'white' });
}
