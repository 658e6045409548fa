import { type Argument, isLink } from '../graph/argument.ts';
import { sourceValue } from '../graph/inputs.ts';
import { isParam, type Param, type Params } from '../params/param.ts';
import { placeOf, refuseVarying } from '../tree/computed.ts';
import type { Definition } from '../tree/definition.ts';
import { reject } from '../tree/errors.ts';
import { checkNodeCount } from '../tree/limits.ts';
import { type Instances, Node } from '../tree/node.ts';
import type { Option, Options } from '../tree/option.ts';
import { checkNumber, copyOptions, inRange, optionArguments, widthOf } from '../tree/options.ts';
import { checkShapeOptions, placementOptions, type Shape, type ShapeOptions } from './shape.ts';

/** One value for each instance, end to end: x, y for points and r, g, b, a for colours. */
export type Packed = Float32Array | Param<Float32Array>;

/** A shape's options, each of them either shared by all instances or packed. */
export type InstancesOptions<Own extends object> = {
  readonly [Name in keyof (Own & ShapeOptions)]:
    | (Own & ShapeOptions)[Name]
    | ((Own & ShapeOptions)[Name] extends string | undefined ? never : Packed);
};

const colorOption: Option = {
  default: [0, 0, 0, 1],
  min: 0,
  max: 1,
  unit: 'ratio',
  help: 'Red, green, blue, alpha.',
};

const arrayOf = (value: unknown): unknown => (isParam(value) ? value.value : value);
const isPacked = (value: unknown): value is Packed => arrayOf(value) instanceof Float32Array;

/**
 * Stands in a list for many shapes of one kind, without an object for each. Packed arrays are copied.
 * To move the shapes, make an array a `param` and set it; their number follows its length.
 *
 * @example smoothUnion([instances(circle, { center: new Float32Array([0, 0, 30, 0]), radius: 20 })], 8)
 */
export function instances<Own extends object>(
  shape: Shape<Own>,
  options: NoInfer<InstancesOptions<Own>>,
): Instances {
  const definition = shape?.definition as Definition | undefined;
  if (definition?.type !== 'shape') reject('instances: shape', 'a shape function such as circle', shape);
  const owner = `instances of ${definition.name}`;
  const given = copyOptions(options ?? {});
  const hasOwnColors = isPacked(given.color);
  checkShapeOptions(owner, definition, hasOwnColors ? { ...given, color: undefined } : options);

  if (placeOf(given.color)) refuseVarying(`${owner}: color`);
  const argumentsOf = (declared: Options) =>
    Object.entries(declared).flatMap(([name, option]) => {
      const value = given[name];
      const subject = `${owner}: ${name}`;
      return isPacked(value) && !option.choices
        ? packedArguments(subject, option, value)
        : optionArguments(subject, option, value);
    });
  const parts = {
    definition,
    options: given,
    args: argumentsOf(definition.options),
    placement: argumentsOf(placementOptions),
    colors: hasOwnColors ? argumentsOf({ color: colorOption }) : [],
  };
  return new Node({
    ...parts,
    exactOutside: definition.exact,
    count: (params) => countInstances(parts, params),
  }) as Instances;
}

function packedArguments(subject: string, option: Option, source: Packed): Argument[] {
  const numbers = arrayOf(source) as Float32Array;
  const bad = numbers.findIndex((number) => !inRange(option, number));
  if (bad >= 0) checkNumber(`${subject}[${bad}]`, option, numbers[bad]);
  const stride = widthOf(option);
  return Array.from({ length: stride }, (_, offset) => ({
    kind: 'link',
    source,
    offset,
    stride,
    range: option,
  }));
}

/** How many shapes an `instances` node stands for. Throws if its arrays disagree. */
function countInstances(
  node: Pick<Node, 'definition' | 'options' | 'args' | 'placement' | 'colors'>,
  params: Params | undefined,
): number {
  const owner = `instances of ${node.definition.name}`;
  const nameOf = (source: unknown) => Object.keys(node.options).find((name) => node.options[name] === source);
  let first: { count: number; source: unknown } | undefined;
  for (const link of [...node.placement, ...node.args, ...node.colors]) {
    if (!isLink(link) || link.stride === 0) continue;
    const { length } = sourceValue(link, params) as Float32Array;
    const count = length / link.stride;
    if (!Number.isInteger(count)) {
      reject(`${owner}: the length of ${nameOf(link.source)}`, `a multiple of ${link.stride}`, length);
    }
    first ??= { count, source: link.source };
    if (count !== first.count) {
      throw new RangeError(
        `${owner}: ${nameOf(first.source)} holds ${first.count} instances, but ${nameOf(link.source)} holds ${count}. Arrays that change length must be set in one call`,
      );
    }
  }
  if (!first) throw new TypeError(`${owner}: at least one option must be a Float32Array, to give the count`);
  checkNodeCount(owner, first.count);
  return first.count;
}
