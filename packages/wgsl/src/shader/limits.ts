import { MOST_RECORDS } from '@isofield/shader/internal';

/** A driver inlines every call, and its time to compile grows faster than the code does. */
const MAX_LINES = 4096;

/** WebGPU's default limit of 64 KiB, less one member: a struct may have only 16,383. */
const MAX_UNIFORMS = 16_383;

function check(count: number, limit: number, what: string): void {
  if (count <= limit) return;
  throw new RangeError(
    `toWGSL: the field is past the limit of ${limit} ${what} in one shader. Draw it with @isofield/renderer, or use instances`,
  );
}

export const checkLines = (count: number): void => check(count, MAX_LINES, 'lines of code');
export const checkUniforms = (count: number): void => check(count, MAX_UNIFORMS, 'uniforms');
export const checkStored = (count: number): void => check(count, MOST_RECORDS, 'stored numbers');
