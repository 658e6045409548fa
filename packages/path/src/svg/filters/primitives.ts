// The elements within a <filter>.
import type { Matrix } from '@isofield/field/internal/geometry';
import type { RGBA } from '@isofield/scene/internal/drawings';
import { mapVector } from '../../trace.ts';
import type { Element } from '../document/element.ts';
import { type Draft, isSameInk, rgbaOf, shapeDraft, shapesIn } from '../paint/drafts.ts';
import type { Region } from '../paint/regions.ts';
import { readBlendMode, type Style } from '../style/properties.ts';
import { readNumbers } from '../style/values.ts';
import {
  applyMatrix,
  type ColorMatrix,
  hueRotate,
  LUMINANCE_TO_ALPHA,
  linear,
  type Setting,
  saturate,
  scaleAlpha,
} from './color-matrices.ts';
import { morph } from './morphology.ts';
import {
  blurred,
  inside,
  NOTHING,
  offset,
  outside,
  type Result,
  stacked,
  Undrawable,
  withShadow,
} from './results.ts';
import { transfer } from './transfer.ts';

/** One primitive, as it is applied to one element. */
export interface Step extends Setting {
  readonly element: Element;
  readonly style: Style;
  /** From its lengths to the scene's. */
  readonly matrix: Matrix;
  /** Where it may paint. */
  readonly region: Region;
  /** The result that an attribute names. */
  input(name?: string, of?: Element): Result;
  /** Says that it mixes colours in the wrong space, which matters if they are still there at the end. */
  mixesInSRGB(): void;
}

export const PRIMITIVES = new Map<string, (step: Step) => Result>([
  ['feFlood', flood],
  ['feOffset', (step) => offset(step.input(), step.matrix, number(step, 'dx'), number(step, 'dy'))],
  ['feGaussianBlur', gaussianBlur],
  ['feDropShadow', dropShadow],
  ['feMorphology', morphology],
  ['feColorMatrix', (step) => applyMatrix(step.input(), matrixOf(step), step)],
  ['feComponentTransfer', (step) => transfer(step.input(), step.element, step)],
  ['feComposite', composite],
  ['feBlend', blend],
  ['feMerge', merge],
]);

const numbers = ({ element }: Step, name: string) => readNumbers(element.attributes[name] ?? '') ?? [];

const number = (step: Step, name: string, usual = 0) => numbers(step, name)[0] ?? usual;

/** One number for both axes, or one for each. */
function pair(step: Step, name: string, usual = 0): [number, number] {
  const [x = usual, y = x] = numbers(step, name);
  return [x, y];
}

function floodColor({ style }: Step): RGBA {
  const own = style['flood-color'];
  const [red, green, blue, alpha] = rgbaOf(own === 'currentcolor' ? style.color : own);
  return [red, green, blue, alpha * style['flood-opacity']];
}

function flood(step: Step): Result {
  const color = floodColor(step);
  return color[3] > 0 ? { drafts: [shapeDraft(step.region, color)], flood: color } : NOTHING;
}

/** Groups mix colours in sRGB. That differs from linear light only where unlike colours mix. */
function warnOfMixing(step: Step, drafts: readonly Draft[]): void {
  const shapes = step.isLinear ? shapesIn(drafts) : [];
  if (shapes.some(({ ink }) => !isSameInk(ink, shapes[0].ink))) step.mixesInSRGB();
}

function gaussianBlur(step: Step): Result {
  const [input, deviations] = [step.input(), pair(step, 'stdDeviation')];
  if (deviations.some(Boolean)) warnOfMixing(step, input.drafts);
  return blurred(input, step.matrix, ...deviations);
}

function dropShadow(step: Step): Result {
  const shift = [number(step, 'dx', 2), number(step, 'dy', 2)];
  return withShadow(step.input(), step.matrix, shift, pair(step, 'stdDeviation', 2), floodColor(step));
}

function morphology(step: Step): Result {
  const [input, [x, y]] = [step.input(), pair(step, 'radius')];
  if (x < 0 || y < 0 || x + y === 0) return input;
  const sides = [mapVector(step.matrix, x, 0), mapVector(step.matrix, 0, y)];
  const warn = () => step.warn('it acts on each shape by itself, which differs where they meet or fade');
  const drafts = morph(input.drafts, sides, step.element.attributes.operator === 'dilate', warn);
  return { ...input, drafts, flood: undefined };
}

function matrixOf(step: Step): ColorMatrix {
  const values = numbers(step, 'values');
  switch (step.element.attributes.type) {
    case 'saturate':
      return saturate(values[0] ?? 1);
    case 'hueRotate':
      return hueRotate(((values[0] ?? 0) * Math.PI) / 180);
    case 'luminanceToAlpha':
      return LUMINANCE_TO_ALPHA;
    default:
      return values.length === 20 ? values : linear(1);
  }
}

function composite(step: Step): Result {
  const [upper, lower] = [step.input(), step.input('in2')];
  const without = (a: Result, b: Result) => outside(a, b, step.region);
  switch (step.element.attributes.operator) {
    case 'in':
      return inside(upper, lower);
    case 'out':
      return without(upper, lower);
    case 'atop':
      return stacked([without(lower, upper), inside(upper, lower)].map(asPart(lower, upper)), 'add');
    case 'xor':
      return stacked([without(lower, upper), without(upper, lower)].map(asPart(lower, upper)), 'add');
    case 'lighter':
      return stacked([lower, upper], 'add');
    case 'arithmetic': {
      const [both, ofUpper, ofLower, constant] = ['k1', 'k2', 'k3', 'k4'].map((name) => number(step, name));
      // Design tools write an inner shadow as a shape's alpha less a moved copy of it.
      const isDifference = ofUpper * ofLower === -1 && Math.abs(ofUpper) === 1;
      if (both || constant || (!isDifference && Math.min(ofUpper, ofLower) < 0))
        throw new Undrawable('an arithmetic <feComposite> that is no sum or difference');
      if (isDifference) return ofUpper > 0 ? without(upper, lower) : without(lower, upper);
      return stacked([scaleAlpha(lower, ofLower, step), scaleAlpha(upper, ofUpper, step)], 'add');
    }
    default:
      return over(step, [lower, upper]);
  }
}

/** A part that is cut from a picture is no more a shadow than that picture is. */
const asPart =
  (...wholes: Result[]) =>
  ({ drafts }: Result, at: number): Result => ({ ...wholes[at], drafts });

function blend(step: Step): Result {
  const inputs = [step.input('in2'), step.input()];
  const mode = readBlendMode(step.element.attributes.mode ?? 'normal');
  if (!mode) step.warn('its mode is drawn as normal');
  if (!mode || mode === 'normal') return over(step, inputs);
  warnOfMixing(
    step,
    inputs.flatMap(({ drafts }) => drafts),
  );
  return stacked(inputs, mode);
}

function merge(step: Step): Result {
  const nodes = step.element.children.filter(({ name }) => name === 'feMergeNode');
  return over(
    step,
    nodes.map((node) => step.input('in', node)),
  );
}

/** A shadow under the element is mostly hidden or alone. One over it mixes with it. */
function over(step: Step, inputs: readonly Result[]): Result {
  const result = stacked(inputs);
  const source = inputs.findIndex(({ hasSource }) => hasSource);
  if (source >= 0 && inputs.slice(source + 1).some(({ isMoved }) => isMoved))
    warnOfMixing(step, result.drafts);
  return result;
}
