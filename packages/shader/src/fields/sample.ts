import type { Argument } from '@isofield/field/internal/graph';
import type { Body } from '@isofield/field/internal/tree';
import type { Block } from '../code/shader.ts';
import type { Scalar, Scalars } from '../code/values.ts';
import type { Spot } from './varying.ts';

/** A field at a point. It has a colour, premultiplied, only if its walk has a palette. */
export interface Sample {
  readonly value: Scalar;
  readonly color?: Scalars;
}

/** What reads shapes' colours. A walk for values alone has none, and so needs no parser of colours. */
export interface Palette {
  /** The one colour that a node shows, or nothing if its shapes differ. */
  sole(block: Block, node: Body): Scalars | undefined;
  /** A leaf's straight channels, which may differ from instance to instance, or from point to point. */
  channels(leaf: Body): readonly Argument[];
}

/** How a tree is written. */
export interface Walk extends Omit<Spot, 'point'> {
  readonly palette?: Palette;
  /** Whether even a shared node is written where it is used, and not as a function. */
  readonly isInline?: boolean;
  /** Gives a value to take the place of some nodes' own. */
  readonly standIn?: (block: Block, node: Body, point: Scalars) => Scalar | undefined;
}

export type WriteNode = (block: Block, node: Body, point: Scalars, walk: Walk) => Sample;

export const withoutColor = (walk: Walk): Walk => ({ ...walk, palette: undefined, pixel: undefined });
