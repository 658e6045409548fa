// Options that mean the same on many shapes.

export const cornerRadiusOption = {
  default: 0,
  min: 0,
  optional: true,
  unit: 'length',
  help: 'Rounds the corners and keeps the edges in place. Clamped to fit.',
} as const;

export const startOption = {
  default: 0.5,
  unit: 'angle',
  help: 'Where it begins, clockwise from the right.',
} as const;

export const sweepOption = {
  default: 5,
  unit: 'angle',
  help: 'How far round it goes: clockwise, or the other way if negative. At 0 nothing is filled.',
} as const;

/** The `size` of a shape that fills a box. Mark each call as pure. */
export function sizeOption(width: number, height: number) {
  return {
    default: [width, height],
    min: 0,
    uniform: true,
    unit: 'length',
    help: 'Full width and height.',
  } as const;
}
