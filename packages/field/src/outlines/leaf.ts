import { OutlineEvaluator } from '../evaluation/outline.ts';
import { type Argument, withParamsOf } from '../graph/argument.ts';
import type { Params } from '../params/param.ts';
import { memoize } from '../params/snapshot.ts';
import { checkShapeOptions, placementOptions } from '../shapes/shape.ts';
import { type CompositeDefinition, compose } from '../tree/composite.ts';
import { placeOf } from '../tree/computed.ts';
import type { OutlineDefinition } from '../tree/definition.ts';
import { type Chain, type Field, Node } from '../tree/node.ts';
import type { Given } from '../tree/option.ts';
import { toArguments } from '../tree/options.ts';
import { toSpatial } from '../tree/spatial.ts';

export const outlineDefinition: OutlineDefinition = {
  type: 'outline',
  evaluator: OutlineEvaluator,
  name: 'outline',
  help: 'A shape whose edge is a table of pieces.',
  options: {},
};

/** Builds a shape that is a composite. */
export function composeShape(definition: CompositeDefinition, options: object): Field {
  checkShapeOptions(definition.name, definition, options as Given);
  const given = definition.adopt?.(options as Given) ?? (options as Given);
  return compose(
    definition,
    [],
    given,
    toSpatial(placeOf([given.center, given.rotation]))?.placing(definition),
  );
}

/** Builds the leaf of a shape that carries data. `build` makes its table, and reads no parameters but those of `inputs`. */
export function outlineLeaf(
  owner: string,
  options: Given,
  inputs: readonly Argument[],
  build: (params: Params | undefined) => Float64Array,
  chain?: Chain,
): Node {
  const paramSet = withParamsOf(inputs);
  const table = Object.assign(memoize(paramSet, build), { chain, inputs });
  // Now, so that a limit is met where the shape is made.
  table(undefined);
  const placement = toArguments(owner, placementOptions, options);
  return new Node({ definition: outlineDefinition, options, placement, table, paramSet, exact: true });
}
