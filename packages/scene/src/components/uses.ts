// A use is an ordinary field, group or expression, so no back end needs to know of components. What it is a use of is
// kept beside it, for the scene file and for exports.
import { type Expression, type Field, type Point, translate, type ValueKind } from '@isofield/field';
import { reject } from '@isofield/field/internal/checks';
import { type Argument, type ParamSet, withParamsOf } from '@isofield/field/internal/graph';
import {
  applyTransform,
  ExpressionNode,
  placementOptions,
  placeOf,
  rotateDefinition,
  toArguments,
  translateDefinition,
} from '@isofield/field/internal/options';
import { type Body, Node } from '@isofield/field/internal/tree';
import { GroupNode, type GroupOptions, type Member } from '../group.ts';
import type { Layer } from '../layer.ts';
import type { Use, UseOptions } from './types.ts';

/** A use, and what its body was built of. */
export interface BoundUse extends Use {
  /** For each input in order, its default or what was given, within its range. */
  readonly values: readonly unknown[];
}

/** The names that a use takes besides its inputs, unless it gives a value. */
export const USE_OPTIONS = ['id', 'center', 'rotation'] as const;

const uses = /* @__PURE__ */ new WeakMap<object, BoundUse>();
const usesByBody = /* @__PURE__ */ new WeakMap<Body, BoundUse>();

const usesByNumber = /* @__PURE__ */ new WeakMap<
  object,
  { readonly use: BoundUse; readonly index: number }
>();

export const boundUseOf = (value: unknown): BoundUse | undefined => uses.get(value as object);

/** For a walk of primitives: the use whose body is this transform's operand. */
export const useUnder = (node: Body): BoundUse | undefined => usesByBody.get(node);

/** The use that an argument is one of the numbers of, and which. */
export const useBehind = (argument: Argument) => usesByNumber.get(argument as object);

/** The component that a field, a group or an expression is a use of, and what it was given. Undefined for any other. */
export function useOf(value: Field | Layer | Expression): Use | undefined {
  const use = boundUseOf(value);
  return use && { component: use.component, inputs: use.inputs };
}

/** Makes a use of its body. `paramSet` has its inputs' parameters, which it declares even if the body ignores them. */
export function createUse(use: BoundUse, body: unknown, paramSet: ParamSet): Field | GroupNode | Expression {
  const { gives } = use.component;
  const made =
    gives === 'field'
      ? fieldUse(use, body as Field, paramSet)
      : gives === 'drawing'
        ? new GroupUse(use, body as Member, paramSet)
        : valueUse(use, gives, body, paramSet);
  uses.set(made, use);
  return made;
}

function placementOf({ inputs }: Use): UseOptions {
  return Object.fromEntries(USE_OPTIONS.filter((name) => name in inputs).map((name) => [name, inputs[name]]));
}

/** Checks a use's centre and rotation, and lists their three numbers. */
export const placementArguments = (use: Use): Argument[] =>
  toArguments(use.component.name, placementOptions, { ...placementOf(use) });

/** There is always a transform, which holds the id and keeps the body from merging into a blend around it. */
function fieldUse(use: BoundUse, body: Field, paramSet: ParamSet): Field {
  const { name, help } = use.component;
  const { id, center, rotation } = placementOf(use);
  if (id !== undefined && typeof id !== 'string') reject(`${name}: id`, 'a string', id);
  placementArguments(use);
  const inner =
    rotation === undefined
      ? applyTransform(translateDefinition, body, { id, offset: center ?? [0, 0] }, paramSet)
      : applyTransform(rotateDefinition, body, { id, angle: rotation }, paramSet);
  usesByBody.set((inner as Node).body, use);
  return new Node({
    definition: { type: 'composite', name, help, takes: 'none', options: {} },
    options: use.inputs,
    body: (rotation !== undefined && center ? translate(inner, center as Point) : inner) as Node,
  }) as Field;
}

/** Whether a use can take a body's children and options for its own. These would act after its placement, or clash. */
const isMergeable = (body: Member): body is GroupNode =>
  body instanceof GroupNode &&
  !uses.has(body) &&
  [...USE_OPTIONS, 'matrix'].every((name) => !(name in body.options));

class GroupUse extends GroupNode {
  constructor(use: BoundUse, body: Member, paramSet: ParamSet) {
    const { children, options } = isMergeable(body) ? body : { children: [body], options: {} };
    super(children, { ...(options as GroupOptions), ...placementOf(use) }, use.component.name);
    Object.freeze(Object.assign(this, { paramSet: this.paramSet.merge(paramSet) }));
  }
}

function valueUse(use: BoundUse, kind: ValueKind, body: unknown, paramSet: ParamSet): Expression {
  const { name, help } = use.component;
  const lower = (numbers: readonly Argument[]) =>
    numbers.map((number, index) => {
      const followed = withParamsOf([number]);
      const declared = followed.merge(paramSet);
      const isLeaf = typeof number === 'number' || number.kind === 'link';
      // An export compiles a value that varies by place as a whole, so it calls no function for one.
      if (placeOf(body)) return isLeaf ? number : { ...number, paramSet: declared };
      if (isLeaf && declared.size === followed.size) return number;
      // A part of its own, since the same one may be an input's, or another use's.
      const own: Argument = isLeaf
        ? { kind: 'operation', type: 'float', operator: 'add', operands: [number, 0], paramSet: declared }
        : { ...number, paramSet: declared };
      usesByNumber.set(own, { use, index });
      return own;
    });
  const operands = [{ name: 'body', accepts: [kind] }];
  return new ExpressionNode({ name, help, operands, gives: kind, lower }, [body], paramSet);
}
