// Declarations of the inputs that components share, so that one name means one thing throughout the kit.
import { type Field, union } from '@isofield/field';
import type { InputOptions } from '@isofield/scene';
import { BASE, TINT } from './colors.ts';

export const LONGEST = 10_000;

export function ratioInput(value: number, help: string): InputOptions<number> {
  return { default: value, min: 0, max: 1, step: 0.01, unit: 'ratio', help };
}

export function lengthInput(value: number, help: string): InputOptions<number> {
  return { default: value, min: 0, max: LONGEST, step: 1, unit: 'length', help };
}

export function countInput(value: number, min: number, max: number, help: string): InputOptions<number> {
  return { default: value, min, max, step: 1, unit: 'count', help };
}

export function sizeInput(width: number, height: number): InputOptions<readonly [number, number]> {
  return { ...lengthInput(0, 'Full width and height.'), default: [width, height] };
}

export function periodInput(seconds: number): InputOptions<number> {
  return { default: seconds, min: 0.1, max: 60, step: 0.1, unit: 'ratio', help: 'Seconds for one turn.' };
}

export const colorInput = (color: string, help: string): InputOptions<string> => ({ default: color, help });
export const fieldInput = (field: Field, help: string): InputOptions<Field> => ({ default: field, help });

export const valueInput = () => ratioInput(0.65, 'How full it is.');
export const radiusInput = (radius: number) => lengthInput(radius, 'From the centre to the outer edge.');
export const roundnessInput = (value: number) => ratioInput(value, 'From square corners to fully round.');
export const tintInput = (color = TINT) => colorInput(color, 'Its main colour.');
export const baseInput = () => colorInput(BASE, 'The colour of its frame and backing.');
export const inkInput = (color = 'white') => colorInput(color, 'The colour of its label or icon.');
export const labelInput = () =>
  fieldInput(union([]), 'Text or any field, centred on the origin. It keeps its size.');
export const iconInput = (icon: Field) => fieldInput(icon, 'A field about 100 across. It is scaled to fit.');

export function weightInput(): InputOptions<number> {
  return {
    ...ratioInput(0.17, 'How thick its strokes are, as a share of its height.'),
    min: 0.04,
    max: 0.24,
  };
}
