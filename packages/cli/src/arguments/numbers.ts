import type { Bounds } from '@isofield/field';
import { MAX_SIDE } from '@isofield/scene/internal/drawings';
import { InvalidArgumentError } from 'commander';

/** An image's width and height, or the length of its longer side. */
export type Size = readonly [width: number, height: number] | number;

/** The finite numbers in a text, between commas; undefined if it holds anything else. */
export function numbersIn(text: string): number[] | undefined {
  const numbers = text.split(',').map((part) => (part.trim() ? Number(part) : Number.NaN));
  return numbers.every(Number.isFinite) ? numbers : undefined;
}

function expected(description: string): never {
  throw new InvalidArgumentError(`Expected ${description}.`);
}

export function parseNumber(text: string): number {
  const numbers = numbersIn(text);
  return numbers?.length === 1 ? numbers[0] : expected('a number, such as -1.5');
}

/** Makes a parser of whole numbers from 1 to `most`. */
export function countUpTo(most: number): (text: string) => number {
  return (text) => {
    const count = Number(text);
    return Number.isInteger(count) && count >= 1 && count <= most
      ? count
      : expected(`a whole number from 1 to ${most}`);
  };
}

export function parseSize(text: string): Size {
  const [, first, second] =
    /^(\d+)(?: *[x×] *(\d+))?(?: *px)?$/i.exec(text) ?? expected('pixels, as in 512 or 800x600');
  const side = countUpTo(MAX_SIDE);
  return second === undefined ? side(first) : [side(first), side(second)];
}

export function parseBounds(text: string): Bounds {
  const numbers = numbersIn(text);
  if (numbers?.length !== 4) expected('minX,minY,maxX,maxY, as in -100,-100,100,100');
  if (numbers.some((number) => Math.abs(number) > 1e18)) expected('numbers within ±1e18');
  const [minX, minY, maxX, maxY] = numbers;
  return minX < maxX && minY < maxY
    ? [minX, minY, maxX, maxY]
    : expected('minX below maxX, and minY below maxY');
}
