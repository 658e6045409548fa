import type { Params } from '@isofield/field';
import {
  type Argument,
  clampToLink,
  type Link,
  Param,
  readArgument,
  sourceValue,
} from '@isofield/field/internal';

/** What is kept of a number. These are worked out in f64, where a renderer's f32 would lose precision. */
const PARTS = {
  whole: (value: number) => value,
  low: (value: number) => value - Math.fround(value),
  cos: Math.cos,
  sin: Math.sin,
};

export type Part = keyof typeof PARTS;

/** One packed array, and its place among all of them. */
export interface Column {
  readonly link: Link;
  readonly position: number;
}

/** Collects the numbers that a program reads. Each use of a parameter shares one place with its like. */
export class Values {
  /** Fixed numbers, and parameters as they were last set. It starts with 0 and 1, which most shapes use. */
  readonly numbers: number[] = [0, 1];
  readonly columns: Column[] = [];
  columnWords = 0;
  readonly #changing: { position: number; link: Link; part: Part }[] = [];
  readonly #known = new Map<unknown, Map<string, number>>();

  constructor(private readonly params: Params | undefined) {}

  /** Adds numbers that must stand together, and returns the position of the first. */
  append(args: readonly Argument[], part: Part = 'whole'): number {
    const start = this.numbers.length;
    for (const argument of args) {
      if (typeof argument !== 'number')
        this.#changing.push({ position: this.numbers.length, link: argument, part });
      this.numbers.push(PARTS[part](readArgument(argument, this.params)));
    }
    return start;
  }

  /** A reference to an argument, as `Input` describes. */
  reference(argument: Argument, part: Part = 'whole'): number {
    if (typeof argument === 'number') {
      const value = PARTS[part](argument);
      return (value === 0 || value === 1 ? value : this.numbers.push(value) - 1) << 3;
    }
    const { offset, stride } = argument;
    if (stride === 0)
      return this.#once(argument, `${offset} ${part}`, () => this.append([argument], part)) << 3;
    // Packed numbers are f32 already.
    if (part === 'low') return 0;
    return ((this.#once(argument, 'column', () => this.#addColumn(argument)) + offset) << 3) | stride;
  }

  /** Brings `numbers` up to date, and returns the range that changed, if any did. */
  update(params: Params | undefined): [start: number, end: number] | undefined {
    let changed: [number, number] | undefined;
    for (const { position, link, part } of this.#changing) {
      const value = PARTS[part](readArgument(link, params));
      if (value === this.numbers[position]) continue;
      this.numbers[position] = value;
      changed ??= [position, 0];
      changed[1] = position + 1;
    }
    return changed;
  }

  #addColumn(link: Link): number {
    const position = this.columnWords;
    this.columns.push({ link, position });
    this.columnWords += (sourceValue(link, this.params) as Float32Array).length;
    return position;
  }

  #once({ source, range }: Link, use: string, add: () => number): number {
    const identity = source instanceof Param ? source.name : source;
    const uses = this.#known.get(identity) ?? new Map<string, number>();
    const key = `${use} ${range.min} ${range.max} ${range.integer}`;
    const position = uses.get(key) ?? add();
    this.#known.set(identity, uses.set(key, position));
    return position;
  }
}

/** A column's present numbers, clamped. It is the caller's own array unless something was out of range. */
export function columnData({ link }: Column, params: Params | undefined): Float32Array {
  const data = sourceValue(link, params) as Float32Array;
  if (!(link.source instanceof Param)) return data;
  const [min, max] = [clampToLink(link, -Infinity), clampToLink(link, Infinity)];
  let fits = !link.range.integer;
  if (min > -Infinity || max < Infinity) {
    for (let index = 0; fits && index < data.length; index++) fits = data[index] >= min && data[index] <= max;
  }
  return fits ? data : data.map((value) => clampToLink(link, value));
}
