// The leaves of a value that varies with the place, and all that such a value brings to the rest of the package.
import { fnAdd, fnMultiply, fnSubtract } from '../animate/functions/arithmetic.ts';
import { fnCos, fnSin } from '../animate/functions/trigonometry.ts';
import { windowAt } from '../domain/repeat-cell.ts';
import {
  type Argument,
  type ArgumentCall,
  copyIndex,
  type PlaceInput,
  varies,
  withParamsOf,
} from '../graph/argument.ts';
import { derive, measure } from '../graph/derive.ts';
import { ParamSet } from '../params/param-set.ts';
import { placementOptions } from '../shapes/shape.ts';
import { translateDefinition } from '../transforms/affine.ts';
import { type Body, Node } from '../tree/node.ts';
import { toArguments } from '../tree/options.ts';
import type { Spatial } from '../tree/spatial.ts';
import { endEverywhere } from './box-finder.ts';
import { codeOf } from './code.ts';
import { firstCell, nearestCell, perPixel, perPixelAlong } from './kernels.ts';
import { move } from './move.ts';
import { formulaNode, warpNode } from './nodes.ts';
import { notePlaced } from './placed-box.ts';
import { record } from './tape.ts';

const twoAxes = (source: 'position' | 'cell', place: Spatial): PlaceInput[] =>
  [0, 1].map((axis) => ({ kind: 'place', source, axis, paramSet: ParamSet.none, place }));

/** The point in a shape's own coordinates. */
export function intoShape(
  [centerX, centerY, rotation]: readonly Argument[],
  point: readonly Argument[] = POSITION,
): Argument[] {
  const [x, y] = [centerX, centerY].map((center, axis) => derive([point[axis], center], fnSubtract));
  if (rotation === 0) return [x, y];
  const [cos, sin] = [fnCos, fnSin].map((along) => derive([rotation], along));
  const times = (a: Argument, b: Argument) => derive([a, b], fnMultiply);
  return [derive([times(x, cos), times(y, sin)], fnAdd), derive([times(y, cos), times(x, sin)], fnSubtract)];
}

const toField = (number: Argument) => (varies(number) ? formulaNode(number) : number);

/** What a value brings if it does not follow `cell`. */
export const ANYWHERE: Spatial = {
  readsCell: false,

  compile(numbers) {
    const tape = record(numbers);
    const { readsCell, fields, args } = tape;
    return { code: codeOf(tape), readsCell, fields, args };
  },

  fieldInput: (field) => ({
    kind: 'place',
    source: field,
    axis: 0,
    paramSet: field.paramSet,
    place: field.needsCell ?? ANYWHERE,
  }),

  fieldOf: formulaNode,

  move,

  pixelSlope: (number) => [0, 1].map((axis) => derive([number, axis], perPixelAlong)),

  shape({ definition, options, args, placement }) {
    const call = derive([...intoShape(placement), ...args], definition.kernel) as ArgumentCall;
    const node = formulaNode({ ...call, shape: definition }, options);
    return notePlaced(node, definition, () => [...placement, ...args].map(toField));
  },

  placing: (definition) => (operands, given) => {
    const { center: _center, rotation: _rotation, ...unplaced } = given;
    const placement = toArguments(definition.name, placementOptions, given, true);
    const node = warpNode(definition.expand(operands, unplaced).body, intoShape(placement));
    return notePlaced(node, undefined, () => placement.map(toField));
  },

  modify: (kernel, { body }, args) =>
    formulaNode(derive([ANYWHERE.fieldInput(body), ...args], kernel), {}, { base: body }),

  gridCell(args, counts) {
    const along = (axis: number): Body => {
      const [spacing, center, phase, limit, shift] = args.filter((_, index) => index % 2 === axis);
      const offset = derive([shift, derive([spacing, counts[axis]], firstCell)], fnSubtract);
      return formulaNode(
        derive([derive([POSITION[axis], spacing, center, phase, limit], windowAt), offset], fnAdd),
      );
    };
    return [along(0), along(1)];
  },

  inAnyCell(field, options) {
    const along = (axis: number) =>
      formulaNode(derive([POSITION[axis], options[axis], options[2 + axis]], nearestCell));
    const cell = [along(0), along(1)] as const;
    const paramSet = withParamsOf(options.slice(0, 4));
    return new Node({
      definition: translateDefinition,
      options: {},
      args: [0, 0],
      operands: [field],
      cell,
      paramSet,
    }) as Body;
  },

  rangeEverywhere(number) {
    const field = formulaNode(number);
    return [measure(field, endEverywhere, 0), measure(field, endEverywhere, 1)];
  },

  polarCell: () => [formulaNode(copyIndex), formulaNode(0)],

  refuseCell(owner) {
    throw new TypeError(
      `${owner}: cell is used outside any repeat or repeatPolar. Only what is repeated has a cell, so to colour the copies, give the shape the color`,
    );
  },
};

/** What a value brings if it follows `cell`. */
export const IN_A_CELL: Spatial = /* @__PURE__ */ (() => ({ ...ANYWHERE, readsCell: true }))();

export const POSITION = /* @__PURE__ */ twoAxes('position', ANYWHERE);
export const CELL = /* @__PURE__ */ twoAxes('cell', IN_A_CELL);

/** How much a number changes across a pixel, for antialiasing. It is 0 in a field, which knows no pixels. */
export const pixelChange = (argument: Argument): Argument =>
  varies(argument) ? derive([argument], perPixel) : 0;
