import { CustomEvaluator } from '../evaluation/custom.ts';
import { interpret } from '../graph/interpreter.ts';
import { buildShape, type Shape, type ShapeOptions } from '../shapes/shape.ts';
import type { Field } from '../tree/node.ts';
import type { Given } from '../tree/option.ts';
import { bounded, circleAround, extentWithin, readRadius } from './bounding-radius.ts';
import { OF_CUSTOM_SHAPES } from './box-finder.ts';
import type { KernelData, KernelTerm } from './data.ts';
import type { CustomDefinition } from './definition.ts';
import { guarded } from './guard.ts';
import { type OptionDeclaration, readOptions } from './options.ts';
import { Part } from './part.ts';
import { readKernel } from './read-kernel.ts';

/** What {@link defineShape} takes. All of it is plain data, which a scene file keeps. */
export interface DefineShapeOptions {
  /** For errors and files. By default, the kernel's. */
  readonly name?: string;
  /** A sentence or two, which editors show. */
  readonly help?: string;
  /**
   * By the names of the kernel's parameters: a declaration, or a default alone. One that is left out is a number that
   * must be given.
   */
  readonly options?: Readonly<Record<string, OptionDeclaration | number | readonly number[]>>;
  /** Promises that the value is the true distance, inside and out. It implies a `lipschitz` of 1. */
  readonly exact?: boolean;
  /** Promises that the value changes by at most this much per unit. Without it, intervals take its place. */
  readonly lipschitz?: number;
  /**
   * A circle about the origin that holds the shape, and cuts off what it doesn't hold. A number, a parameter's name,
   * or an expression such as `['add', 'radius', 'depth']`. Without it, intervals search for the bounds.
   */
  readonly boundingRadius?: KernelTerm;
}

/** A function that makes your own kind of shape, as `circle` makes circles. */
export interface CustomShape extends Shape<Readonly<Record<string, unknown>>> {
  /** Makes one shape. Its own options are those of the kernel, and are checked at run time. */
  (options?: Readonly<Record<string, unknown>> & ShapeOptions): Field;
}

/** What a declaration may hold besides a name. */
export const DECLARATION_KEYS = ['help', 'options', 'exact', 'lipschitz', 'boundingRadius'] as const;

/** Queries step by the value over this constant, so with a larger one they would crawl. */
export const MAX_LIPSCHITZ = 1000;

/** A shape counts as one node for each so many parts that its kernel runs, which bounds the work at one point. */
const STEPS_PER_NODE = 500;

function readLipschitz(part: Part, exact: boolean): number {
  if (part.value === undefined) return exact ? 1 : Infinity;
  if (exact && part.value !== 1) part.expected('1 for an exact shape');
  return part.number(1, MAX_LIPSCHITZ);
}

/**
 * Makes a shape of a kernel from `compileKernel`. It checks both arguments in full, so they may come from a stranger.
 *
 * @example
 * const dot = defineShape(compileKernel('(x, y, radius) => hypot(x, y) - radius'), { exact: true });
 * evaluate(dot({ radius: 5, center: [10, 0] }), 0, 0);
 */
export function defineShape(kernel: KernelData, options: DefineShapeOptions = {}): CustomShape {
  const [data, declared] = [new Part(kernel, ['kernel']), new Part(options)];
  const { kernels, steps } = readKernel(data);
  declared.keys(['name', ...DECLARATION_KEYS]);
  const main = data.at('functions').at(kernel.functions.length - 1);
  const parameters = main.at('parameters').items('a list', 2, Infinity).slice(2);
  const exact = declared.at('exact').flag(false);
  const described = {
    name: (declared.at('name').value === undefined ? main : declared).at('name').name(),
    help: declared.at('help').text(),
    options: readOptions(declared.at('options'), parameters),
    exact,
    lipschitz: readLipschitz(declared.at('lipschitz'), exact),
  };
  const [own, given] = [kernels[kernels.length - 1], declared.at('boundingRadius')];
  const circle = given.value === undefined ? undefined : circleAround(own, readRadius(given, own));

  // A copy, so that the caller's later changes don't reach the scene file.
  const declaration = JSON.parse(
    JSON.stringify({
      ...Object.fromEntries(DECLARATION_KEYS.map((key) => [key, declared.at(key).value])),
      kernel,
    }),
  );
  const program = circle ? [...kernels, circle, bounded(own, circle)] : kernels;
  const definition: CustomDefinition = {
    type: 'shape',
    evaluator: CustomEvaluator,
    boxFinder: circle ? undefined : OF_CUSTOM_SHAPES,
    ...described,
    kernel: interpret(guarded(program)),
    extent: circle ? extentWithin(circle) : () => Infinity,
    weight: Math.ceil(steps / STEPS_PER_NODE),
    program,
    steps,
    boundingCircle: circle,
    declaration,
  };
  return Object.assign((options: Given = {}) => buildShape(definition, options), {
    definition,
  });
}
