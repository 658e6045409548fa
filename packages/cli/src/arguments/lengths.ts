import { InvalidArgumentError } from 'commander';
import { numbersIn } from './numbers.ts';

export const MILLIMETRES: Readonly<Record<string, number>> = {
  mm: 1,
  cm: 10,
  m: 1000,
  in: 25.4,
  pt: 25.4 / 72,
  px: 25.4 / 96,
};

/** In millimetres if it was given with a real unit, and otherwise in the scene's units. */
export interface Length {
  readonly amount: number;
  readonly isReal: boolean;
}

function readLength(text: string): Length | undefined {
  const [, number, unit] = /^(.*?)(mm|cm|m|in|pt|px)?$/s.exec(text.trim().toLowerCase()) as string[];
  const numbers = numbersIn(number);
  return numbers?.length === 1
    ? { amount: numbers[0] * (MILLIMETRES[unit] ?? 1), isReal: Boolean(unit) }
    : undefined;
}

export function parseLength(text: string): Length {
  const length = readLength(text);
  if (length) return length;
  throw new InvalidArgumentError('Expected a length, such as 0.1, 0.1mm or 0.004in.');
}

/** A real length in millimetres. A unit alone is one of it. */
export function parseUnit(text: string): number {
  const length = readLength(text) ?? readLength(`1${text}`);
  if (length?.isReal && length.amount > 0) return length.amount;
  throw new InvalidArgumentError('Expected a real length, such as mm, in, px or 0.5mm.');
}

export function toUnits({ amount, isReal }: Length, mmPerUnit: number): number {
  return isReal ? amount / mmPerUnit : amount;
}
