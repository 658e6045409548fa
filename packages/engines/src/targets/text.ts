// Pieces of text that several targets share.
import { type Dialect, shortestFloat, spellComment, spellFloat } from '@isofield/compiler/internal/shaders';
import { clamp, FAR } from '@isofield/field/internal/geometry';
import { ENTRY, type Input, isClock, Output, toLabel } from '@isofield/shader/internal';
import type { Named, NamedArray, Printed } from './target.ts';

export const OUTPUTS = `${Output.color} for the colour, ${Output.mask} for the mask, ${Output.distance} for the distance`;

export const short = (value: number): number => shortestFloat(clamp(value, -FAR, FAR));

export const indent = (lines: readonly string[], depth = 1): string[] =>
  lines.map((line) => line && '  '.repeat(depth) + line);

/** A file of paragraphs. A list is the lines of one. */
export function joinParagraphs(...paragraphs: (string | readonly string[])[]): string {
  const texts = paragraphs.map((lines) => (typeof lines === 'string' ? lines : lines.join('\n')).trimEnd());
  return `${texts.filter(Boolean).join('\n\n')}\n`;
}

export const comment = (...lines: string[]): string[] => spellComment(lines.join('\n'));

export function heading({ name, bounds }: Printed, ...usage: string[]): string[] {
  const [minX, minY, maxX, maxY] = bounds.map(short);
  return comment(
    `The scene "${name}", exported by Isofield. It shows x from ${minX} to ${maxX}, and y from ${minY} to ${maxY}.`,
    ...usage,
  );
}

export const guarded = (macro: string, text: string): string =>
  joinParagraphs([`#ifndef ${macro}`, `#define ${macro}`], text, '#endif');

export const typeOf = (dialect: Dialect, { value }: Input): string =>
  dialect.type(value.length === 1 ? 'float' : value.length);

export function defaultOf(dialect: Dialect, input: Input): string {
  const numbers = input.value.map((number) => spellFloat(short(number))).join(', ');
  return input.kind === 'number' ? numbers : `${typeOf(dialect, input)}(${numbers})`;
}

/** Both ends of a number's range, if it has them. */
export function rangeOf({ kind, param: { min, max } }: Input): [number, number] | undefined {
  return kind === 'number' && Number.isFinite(min) && Number.isFinite(max)
    ? [short(min), short(max)]
    : undefined;
}

/** A parameter's own name, its default and its range, for a comment. */
export function describe(input: Input): string {
  if (isClock(input)) return 'The clock, in seconds.';
  const { name, min, max } = input.param;
  const limits = [Number.isFinite(min) && `at least ${min}`, Number.isFinite(max) && `at most ${max}`].filter(
    Boolean,
  );
  const value = input.value.map((number) => Number(number.toPrecision(6))).join(', ');
  const spelt = { number: value, point: `(${value})`, color: `sRGB (${value})` }[input.kind];
  return `"${toLabel(name)}": ${[`default ${spelt}`, ...limits].join(', ')}.`;
}

export const nameAll = (inputs: readonly Input[], name: (stem: string) => string): Named[] =>
  inputs.map((input) => ({ ...input, name: name(input.stem) }));

/** Names the inputs of a target whose engine has a `clock` of its own. */
export function nameWithClock(inputs: readonly Input[], name: (stem: string) => string, clock: string) {
  const all = inputs.map((input) => ({ ...input, name: isClock(input) ? clock : name(input.stem) }));
  return { all, uniforms: all.filter((input) => !isClock(input)) };
}

/** Widest first, so that they stand in a buffer with no gaps. */
export const inBufferOrder = (inputs: readonly Named[]): Named[] =>
  inputs.toSorted((a, b) => b.value.length - a.value.length);

export function callEntry(
  scene: Printed,
  uv: string,
  output: string,
  inputs: readonly Named[],
  owner = '',
): string {
  return `${scene.nameOf(ENTRY)}(${[uv, output, ...inputs.map(({ name }) => owner + name)].join(', ')})`;
}

export const describeArray = ({ param, width }: NamedArray): string =>
  `"${toLabel(param.name)}": ${param.value.length / width} rows.`;

/** An array's type, name and length, in a language with C's syntax. */
export function spellArray(dialect: Dialect, { name, width, param }: NamedArray): string {
  return `${dialect.parameter(name, width === 1 ? 'float' : width)}[${param.value.length / width}]`;
}

/** In GLSL, Godot's language or Unity's HLSL. */
export const declareArrays = (dialect: Dialect, arrays: readonly NamedArray[]): string[] =>
  arrays.map((array) => `uniform ${spellArray(dialect, array)}; // ${describeArray(array)}`);
