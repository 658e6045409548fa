// What nodes come to, and how to read that.
import {
  box,
  type Field,
  type Instances,
  type Params,
  type Point,
  repeat,
  type Scalar,
  union,
  type Vec2,
} from '@isofield/field';
import { currentValue } from '@isofield/field/animate';
import { type Fill, type Layer, layer, type Scene, scene } from '@isofield/scene';
import type { Kind } from './catalogue.ts';
import { type GraphNode, lookUp, SCENE } from './graph.ts';
import type { WireType } from './slots.ts';

/** What a node comes to. It is the same object until the node or something that feeds it changes. */
export interface Output {
  readonly node: GraphNode;
  readonly kind: Kind;
  readonly inputs: readonly Output[];
  /** What it is made of besides its wires: a use's component, or what an input was given. */
  readonly basis?: unknown;
  readonly type: WireType | undefined;
  readonly value: unknown;
  /** An outline before it is turned and moved. It is slow to make, and so is kept while it is dragged. */
  readonly unplaced?: Field;
  readonly followsTime: boolean;
  /** Whether it or any shape within it has a colour. */
  readonly hasColor: boolean;
  /** Whether it is a value that varies across the picture. */
  readonly varies: boolean;
  /** Whether something within it follows the cell of a repeat that is still to come. */
  readonly needsCell: boolean;
}

/** What the nodes of one sheet come to. */
export type SheetOutputs = ReadonlyMap<string, Output>;

/** A component as the packages have it, and what its nodes come to with each input at its default. */
export interface Defined {
  readonly make: unknown;
  readonly outputs: SheetOutputs;
}

/** What the nodes of the open sheet come to. Its inputs are those of the use that it was entered by. */
export interface Outputs extends SheetOutputs {
  readonly components: ReadonlyMap<string, Defined>;
  /** Those of the sheet that it was entered from. */
  readonly outer?: Outputs;
}

/** Those of the scene's sheet. */
export const outermost = (outputs: Outputs): Outputs => (outputs.outer ? outermost(outputs.outer) : outputs);

export const pictureOf = (outputs: Outputs) => lookUp(outermost(outputs), SCENE).value as Scene;

/** The shape on which a fill or an effect is tried out and shown. */
const SWATCH = box({ size: [110, 64], cornerRadius: 18, color: '#8f98ab' });

/** A field that follows the cell is shown as the first of its copies. */
const firstCopy = (field: Field) => repeat(field, { spacing: 1, count: [1, 1] });

/** What a node looks like by itself, if it looks like anything. */
export function sceneOf({
  kind,
  value,
  needsCell,
}: Pick<Output, 'kind' | 'value'> & Partial<Output>): Scene | undefined {
  if (kind.group === 'value') return undefined;
  if (kind.family === 'scene') return value as Scene;
  if (kind.family === 'instances') return scene([union([value as Instances])]);
  if (kind.family === 'fill') return scene([layer(SWATCH, { fill: value as Fill })]);
  if (kind.family === 'effect') return scene([layer(SWATCH, { [kind.name]: value })]);
  if (needsCell && kind.group !== 'paint' && kind.name !== 'layer') return scene([firstCopy(value as Field)]);
  return scene([value].flat() as (Field | Layer)[]);
}

export function fieldOf({ type, value, needsCell }: Output): Field | undefined {
  if (type !== 'field') return undefined;
  return needsCell ? firstCopy(value as Field) : (value as Field);
}

/** What a node gives, or for a component's output what it is given. */
export const typeOf = ({ type, kind }: Output) => (kind.family === 'output' ? kind.name : type);

/** Whether a scene takes it as one of its layers. One that follows the cell needs a repeat first. */
export const isDrawable = (output: Output | undefined) =>
  (output?.type === 'field' || output?.type === 'layer') && !output.needsCell;

/** The time as a parameter, for a part that has it. Queries refuse any that the part lacks. */
export const timeFor = (part: Field | Scene, time: number): Params =>
  part.params.has('time') ? { time } : {};

/** The number or point that a node gives at a time, unless that varies across the picture. */
export function numbersOf(output: Output, time: number): number | Vec2 | undefined {
  const given = output.varies ? undefined : typeOf(output);
  if (given === 'number') return currentValue(output.value as Scalar, { time });
  return given === 'point' ? currentValue(output.value as Point, { time }) : undefined;
}
