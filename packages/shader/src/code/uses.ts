import type { Expression } from '@isofield/field/internal/graph';
import type { Scalars } from './values.ts';

/** One of the functions that a component may need: for its value, its colour or its paint. */
export interface Purpose {
  /** From the component's name as a capitalised stem. */
  name(stem: string): string;
  /** From the component's name as a label. */
  doc(label: string): string;
  /** What it takes before the inputs: how many numbers go by each name. */
  readonly signature: Readonly<Record<string, number>>;
  /** Whether it has no use for the inputs that are colours. */
  readonly ignoresColors?: boolean;
}

/** Calls a component's function, which `write` writes from the body if this is the first call of it. */
export type CallUse<Block> = <Body>(
  block: Block,
  purpose: Purpose,
  write: (body: Body, block: Block, ...given: Scalars[]) => Expression | Scalars,
  ...given: Scalars[]
) => Expression;

export const VALUE: Purpose = {
  name: (stem) => `value${stem}`,
  doc: (label) => `The component ${label}.`,
  signature: {},
};

export const FIELD: Purpose = {
  ...VALUE,
  name: (stem) => `field${stem}`,
  signature: { p: 2 },
  ignoresColors: true,
};

export const COLOR: Purpose = {
  name: (stem) => `field${stem}Color`,
  doc: (label) => `The premultiplied colour of the component ${label}.`,
  signature: { p: 2 },
};

export const PAINT: Purpose = {
  name: (stem) => `draw${stem}`,
  doc: (label) => `Paints the component ${label} over what is below it.`,
  signature: { below: 4, p: 2, pixel: 4 },
};
