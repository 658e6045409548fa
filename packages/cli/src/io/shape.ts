import { bounds, type Field } from '@isofield/field';
import { isEmpty } from '@isofield/field/internal/geometry';
import { inkOf } from '@isofield/path';
import { footprint, type Scene, scene } from '@isofield/scene';
import { type Command, Option } from 'commander';
import type { Input, InputOptions } from '../inputs/kind.ts';
import { addInputOptions, nameOf, readInput } from './input.ts';
import { say, within } from './messages.ts';

export interface ShapeOptions extends InputOptions {
  readonly white?: 'paper' | 'ink';
  /** The size of a unit in millimetres, if the user gave it. */
  readonly unit?: number;
  readonly quiet?: boolean;
}

/** What was done with white paint, and the flag that does the other. */
export const WHITE_CHOICES = {
  paper: 'white is paper (--white ink keeps it)',
  ink: 'white is ink, since there is no other (--white paper drops it)',
};

export const whiteOption = () =>
  new Option('--white <what>', "what an SVG file's white paint is (default: paper, unless all is white)")
    .choices(Object.keys(WHITE_CHOICES))
    .conflicts('ignorePaint');

/** Gives a command that works on a shape, and not on paint, the options of every kind of input. */
export function addShapeOptions(command: Command): void {
  command.addOption(whiteOption().helpGroup('Options for SVG files:'));
  addInputOptions(command);
}

/**
 * Reads a file for its shape, which for artwork is its ink. If a choice was made, one line tells it, with the size.
 * The unit counts as a choice only for a command that `hasUnit`.
 */
export async function readShape(
  path: string,
  options: ShapeOptions,
  { hasUnit = true } = {},
): Promise<Input & { shape: Scene }> {
  const input = await readInput(path, options);
  const { picture, assumed = {} } = input;
  if (options.white && !picture) throw new Error(`${nameOf(path)}: --white is only for SVG files`);
  const ink = picture && (await within(nameOf(path), () => inkOf(picture, { white: options.white })));
  const shape = ink ? scene([ink.field]) : input.scene;
  const choices = [
    ink?.white && !options.white && WHITE_CHOICES[ink.white],
    assumed.inside,
    hasUnit && options.unit === undefined && assumed.unit && `${assumed.unit} (--unit sets another)`,
  ].filter(Boolean);
  if (choices.length > 0 && !options.quiet) {
    const size = sizeOf(footprint(shape), options.unit ?? input.mmPerUnit ?? 1);
    say(`${nameOf(path)} is ${size}: ${choices.join('; ')}`);
  }
  return { ...input, shape };
}

function sizeOf(field: Field, mmPerUnit: number): string {
  const box = bounds(field);
  if (isEmpty(box)) return 'blank';
  const sides = [box[2] - box[0], box[3] - box[1]].map((side) => Number((side * mmPerUnit).toPrecision(4)));
  return `${sides.join(' × ')} mm`;
}
