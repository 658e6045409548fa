import type { Params } from '@isofield/field';
import {
  type Argument,
  Identities,
  Interpreter,
  isLink,
  isPerCopy,
  readArgument,
} from '@isofield/field/internal/graph';
import { type Body, gridTableOf } from '@isofield/field/internal/tree';
import { imageKey, type PaintImage } from '../textures/texture.ts';
import { type Column, type ColumnSource, fixedColumn, packedColumn, tableColumn } from './columns.ts';

/** What is kept of a number. These are worked out in f64, where a renderer's f32 would lose precision. */
const PARTS = {
  whole: (value: number) => value,
  low: (value: number) => value - Math.fround(value),
  cos: Math.cos,
  sin: Math.sin,
};

export type Part = keyof typeof PARTS;

interface Table {
  readonly column: Column;
  readonly length: number;
}

const changes = (argument: Argument) =>
  typeof argument !== 'number' && (isLink(argument) || argument.paramSet.size > 0);

/** Collects the numbers that a program reads. Each use of a parameter shares one place with its like. */
export class Values {
  /** Fixed numbers, and parameters as they were last set. It starts with 0 and 1, which most shapes use. */
  readonly numbers: number[] = [0, 1];
  readonly columns: Column[] = [];
  columnWords = 0;
  /** Each image that paint reads. At its position a back end may keep three numbers, to find its texels by. */
  readonly images = new Map<unknown, { readonly image: PaintImage; readonly position: number }>();
  readonly #changing: {
    position: number;
    argument: Argument;
    instance: number;
    part: Part;
    isOwn: boolean;
  }[] = [];
  /** Works out those of them that all copies share in one run, so that a parameter is read once. */
  #shared: Interpreter | undefined;
  readonly #held: (() => void)[] = [];
  readonly #tables = new Map<unknown, Table>();
  readonly #changingTables: Table[] = [];
  readonly #identities = new Identities();
  readonly #known = new Map<string, number>();

  constructor(private readonly params: Params | undefined) {}

  /** Adds numbers that must stand together, and returns the position of the first. */
  append(args: readonly Argument[], part: Part = 'whole', instance = 0): number {
    const start = this.numbers.length;
    for (const argument of args) {
      if (changes(argument))
        this.#changing.push({
          position: this.numbers.length,
          argument,
          instance,
          part,
          isOwn: isPerCopy(argument),
        });
      this.numbers.push(PARTS[part](readArgument(argument, this.params, instance)));
    }
    return start;
  }

  /**
   * Adds a record and reports its position. One that follows parameters is held back until {@link finish}, so that
   * all such stand together and a frame uploads one short range.
   */
  appendRecord(args: readonly Argument[], onPlaced: (position: number) => void): void {
    const place = () => onPlaced(this.append(args));
    if (args.some(changes)) this.#held.push(place);
    else place();
  }

  finish(): void {
    for (const place of this.#held.splice(0)) place();
  }

  /** A reference to an argument, as `Input` describes. `copy` says which copy of a warp it is for. */
  reference(argument: Argument, part: Part = 'whole', copy = 0): number {
    if (typeof argument === 'number') {
      const value = PARTS[part](argument);
      return (value === 0 || value === 1 ? value : this.numbers.push(value) - 1) << 3;
    }
    if (!isLink(argument) || argument.stride === 0) {
      const add = () => this.append([argument], part, copy);
      return (isPerCopy(argument) ? add() : this.#once(argument, part, add)) << 3;
    }
    // Packed numbers are f32 already.
    if (part === 'low') return 0;
    const column = this.#once(
      { ...argument, offset: 0 },
      'column',
      () => this.#addColumn(packedColumn(argument)).position,
    );
    return ((column + argument.offset) << 3) | argument.stride;
  }

  /** Brings `numbers` up to date, and returns the positions that changed, in rising order. */
  update(params: Params | undefined): number[] {
    const changed: number[] = [];
    this.#shared ??= new Interpreter({
      args: this.#changing.map(({ argument, isOwn }) => (isOwn ? 0 : argument)),
      identify: (part) => this.#identities.of(part),
    });
    this.#shared.read(params, 0);
    for (let at = 0; at < this.#changing.length; at++) {
      const { position, argument, instance, part, isOwn } = this.#changing[at];
      const whole = isOwn ? readArgument(argument, params, instance) : this.#shared.member(at);
      const value = part === 'whole' ? whole : PARTS[part](whole);
      if (value === this.numbers[position]) continue;
      this.numbers[position] = value;
      changed.push(position);
    }
    return changed;
  }

  /** The position of an outline's or a grid's table in the columns. */
  table(node: Body): number {
    if (node.definition.type === 'grid') return this.#placeTable(node, fixedColumn(gridTableOf(node)), false);
    return this.#placeTable(node.table, tableColumn(node), node.paramSet.size > 0);
  }

  /** The position of a formula's tape in the columns. */
  tape(words: Float32Array): number {
    return this.#placeTable(words, fixedColumn(words), false);
  }

  /** The number by which steps know an image. */
  image(image: PaintImage): number {
    const known = this.images.get(imageKey(image)) ?? { image, position: this.append([0, 0, 0]) };
    this.images.set(imageKey(image), known);
    return known.position;
  }

  /** Whether these parameters leave each table as long as it is. */
  fits(params: Params | undefined): boolean {
    return this.#changingTables.every(({ column, length }) => column.read(params).length === length);
  }

  #placeTable(identity: unknown, source: ColumnSource, isChanging: boolean): number {
    let table = this.#tables.get(identity);
    if (!table) {
      // On a multiple of 8, an f32 holds any position exactly.
      this.columnWords = 8 * Math.ceil(this.columnWords / 8);
      const column = this.#addColumn(source);
      table = { column, length: this.columnWords - column.position };
      this.#tables.set(identity, table);
      if (isChanging) this.#changingTables.push(table);
    }
    return table.column.position;
  }

  #addColumn(source: ColumnSource): Column {
    const column = { ...source, position: this.columnWords };
    this.columns.push(column);
    this.columnWords += source.read(this.params).length;
    return column;
  }

  #once(argument: Argument, use: string, add: () => number): number {
    const key = `${use} ${this.#identities.of(argument)}`;
    const position = this.#known.get(key) ?? add();
    this.#known.set(key, position);
    return position;
  }
}
