import { builder } from '../animate/builder.ts';
import type { FunctionDefinition } from '../animate/definition.ts';
import { ExpressionNode } from '../animate/expression.ts';
import { fnSubtract } from '../animate/functions/arithmetic.ts';
import { fnAtan2, fnCos, fnSin } from '../animate/functions/trigonometry.ts';
import type { Argument, PlaceInput } from '../graph/argument.ts';
import { derive } from '../graph/derive.ts';
import { sizeForSlopes } from '../normalize/normalize.ts';
import { NEIGHBORS } from '../normalize/slope.ts';
import { translate } from '../transforms/affine.ts';
import type { Expression } from '../tree/computed.ts';
import type { Body, Field } from '../tree/node.ts';
import { ANYWHERE, CELL, IN_A_CELL, POSITION } from './place.ts';

const source = (definition: Omit<FunctionDefinition, 'operands' | 'gives'>) =>
  new ExpressionNode({ ...definition, operands: [], gives: 'point' }, []) as Expression<'point'>;

/**
 * The point as it reaches a shape or a layer: after the groups, transforms, warps and repeats around it, and before a
 * shape's own `center` and `rotation`.
 *
 * @example layer(card, { opacity: smoothstep(-50, 50, xOf(position)) })
 */
export const position: Expression<'point'> = /* @__PURE__ */ source({
  name: 'position',
  help: 'The point that is being drawn, as it reaches the shape or the layer.',
  place: ANYWHERE,
  lower: () => POSITION,
});

/**
 * The column and the row of the copy in the nearest `repeat`. They count from the first copy, or from the original if
 * the grid has no end. In `repeatPolar` they are the copy's number and 0. Outside any repeat, it is an error.
 *
 * @example repeat(circle({ radius: mix(4, 12, random(cell)) }), { spacing: 32 })
 */
export const cell: Expression<'point'> = /* @__PURE__ */ source({
  name: 'cell',
  help: 'The column and the row of the copy in the nearest repeat.',
  place: IN_A_CELL,
  lower: () => CELL,
});

const FIELD = [{ name: 'field', accepts: ['field'] }] as const;

/** A field's value at `position`, as a number to compute with. It is negative inside. */
export const fieldValue = /* @__PURE__ */ builder<(field: Field) => Expression<'number'>>({
  name: 'fieldValue',
  help: "A field's value at the point: negative inside, and 0 on the edge.",
  operands: FIELD,
  gives: 'number',
  place: ANYWHERE,
  lower: (value) => [...value],
});

/** A normal is taken across this share of the field's size: fine enough for its corners, and well above an f32's rounding. */
const NORMAL_STEP = 0.001;

/** Kept, so that a value which takes a field's normal twice reads no more fields for it. */
const normals = /* @__PURE__ */ new WeakMap<Body, Argument[]>();

function normalOf(field: Body): Argument[] {
  const step = NORMAL_STEP * sizeForSlopes(field);
  const [left, right, above, below] = NEIGHBORS.map(([dx, dy]) =>
    ANYWHERE.fieldInput(translate(field as Field, [-dx * step, -dy * step]) as Body),
  );
  // By way of the angle, each axis is known to stay within ±1 even where the field is flat.
  const angle = derive([derive([below, above], fnSubtract), derive([right, left], fnSubtract)], fnAtan2);
  return [derive([angle], fnCos), derive([angle], fnSin)];
}

/** The direction in which a field rises at `position`, at unit length. It costs four evaluations of the field. */
export const fieldNormal = /* @__PURE__ */ builder<(field: Field) => Expression<'point'>>({
  name: 'fieldNormal',
  help: 'The direction out of a field at the point, at unit length.',
  operands: FIELD,
  gives: 'point',
  place: ANYWHERE,
  lower([value]) {
    const field = (value as PlaceInput).source as Body;
    if (!normals.has(field)) normals.set(field, normalOf(field));
    return normals.get(field) as Argument[];
  },
});
