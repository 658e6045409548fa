// The fields that a layer evaluates, and how far from each one's edge its paint reaches. Pruning keeps values true that far.
import { type Field, translate } from '@isofield/field';
import { type Argument, operate, rangeEverywhere, spatialOf, varies } from '@isofield/field/internal/graph';
import { argumentsByName, paintArguments } from '../paint/arguments.ts';
import { BACKDROP, BEVEL, GLOW, LAYER, PATTERNS, SHADOW, STROKE } from '../paint/declarations.ts';
import { type LayerOptions, listOf, type Shadow, type Stroke } from '../paint/effects.ts';
import { isPattern } from '../paint/fills.ts';
import { type Levels, levelsVary, type Pair, SLOPING_REACH } from './sloping-levels.ts';

/** One evaluation of a field for a layer. `PAINT` says what the numbers are. */
export interface PassPlan extends Levels {
  readonly purpose: 'clip' | 'shadow' | 'innerShadow' | 'body';
  /** Which of the layer's shadows or inner shadows it is for. */
  readonly index: number;
  readonly field: Field;
  /** Whether `field` is a translation of the layer's own. */
  readonly isMoved: boolean;
  /** These three hold everywhere, where the levels may vary across the picture. */
  readonly pixelReach: Pair;
  readonly outside: Argument;
  readonly inside: Argument;
}

/** A width with no proven limit comes out as some share of `FAR`. Any reach from this on counts as endless. */
export const ENDLESS_REACH = 1e12;

const NO_WIDTH: Pair = [0, 0];

const lowest = (number: Argument) => rangeEverywhere(number)[0];
export const highest = (number: Argument) => rangeEverywhere(number)[1];

/** A layer's passes over a field, in the order in which they are painted. */
export function passesOf(options: LayerOptions, field: Field): PassPlan[] {
  const { clip, shadow, innerShadow } = options;
  const body = bodyPass(field, options);
  return [
    ...(clip ? [clipPass(clip)] : []),
    ...listOf(shadow).map((one, index) => shadowPass('shadow', index, one, body)),
    ...listOf(innerShadow).map((one, index) => shadowPass('innerShadow', index, one, body)),
    body,
  ];
}

export const clipPass = (clip: Field): PassPlan => ({ ...bodyPass(clip, {}), purpose: 'clip' });

/** Where a stroke's two sides are, in its own units. */
export function sidesOf(stroke: Stroke): Pair {
  const { width, align } = argumentsByName(STROKE, stroke);
  const side = (from: number) => {
    const share = (align[0] as number) / 2 + from;
    return share === 0 ? 0 : operate('multiply', ...width, share);
  };
  return [side(-1), side(0)];
}

/** The far sides of a layer's widest strokes, as lengths and as pixels. */
export function strokeLevelsOf(strokes: readonly Stroke[]): [lengths: Pair, pixels: Pair] {
  if (strokes.length === 0) return [NO_WIDTH, NO_WIDTH];
  const sides = strokes
    .map(sidesOf)
    .reduce((a, b) => [operate('min', a[0], b[0]), operate('max', a[1], b[1])]);
  return strokes[0].units === 'pixels' ? [NO_WIDTH, sides] : [sides, NO_WIDTH];
}

/** The greatest of some lengths, or 0. */
export const longest = (lengths: readonly Argument[]): Argument =>
  lengths.length === 0 ? 0 : lengths.reduce((a, b) => operate('max', a, b));

/** Makes a plan's reach hold everywhere, if it varies across the picture. */
function withFurthestReach(plan: PassPlan): PassPlan {
  const { pixels, outside, inside } = plan;
  const isSloping = levelsVary(plan);
  if (!isSloping && !varies(outside) && !varies(inside)) return plan;
  const margin = isSloping ? SLOPING_REACH : 0;
  const pixelReach: Pair = [
    operate('subtract', lowest(pixels[0]), margin),
    operate('add', highest(pixels[1]), margin),
  ];
  return { ...plan, pixelReach, outside: highest(outside), inside: highest(inside) };
}

function bodyPass(field: Field, { fill, stroke, feather, glow, bevel, backdrop }: LayerOptions): PassPlan {
  const [lengths, pixels] = strokeLevelsOf(listOf(stroke));
  const [softness] = paintArguments(LAYER.feather, feather);
  const glowRadius = longest(listOf(glow).flatMap(({ radius }) => paintArguments(GLOW.radius, radius)));
  const [bevelWidth = 0] = bevel ? paintArguments(BEVEL.width, bevel.width) : [];
  const rim = backdrop ? paintArguments(BACKDROP.width, backdrop.width) : [];
  const rampEnds = [fill, ...listOf(stroke).map(({ color }) => color)].flatMap((source) => {
    if (!isPattern(source) || source.type !== 'ramp') return [];
    const { from, to } = argumentsByName(PATTERNS.ramp, source);
    return [...from, ...to];
  });
  const blurred = operate('divide', softness, 2);
  // A bare glow is common and often animated, so it goes without the cost of another formula.
  const outside =
    lengths[1] === 0 && softness === 0
      ? glowRadius
      : operate('add', lengths[1], operate('max', blurred, glowRadius));
  const inside = rampEnds.reduce(
    (deepest, end) => operate('max', deepest, operate('negate', end)),
    longest([operate('subtract', operate('max', blurred, bevelWidth), lengths[0]), ...rim]),
  );
  return withFurthestReach({
    purpose: 'body',
    index: 0,
    field,
    isMoved: false,
    lengths,
    pixels,
    softness,
    pixelReach: pixels,
    outside,
    inside,
  });
}

/** A shadow is the field moved. The mask of an inner one is where the light still falls. */
function shadowPass(
  purpose: 'shadow' | 'innerShadow',
  index: number,
  shadow: Shadow,
  body: PassPlan,
): PassPlan {
  const { blur, spread } = argumentsByName(SHADOW, shadow);
  const side = purpose === 'shadow' ? 1 : 0;
  // A stroke or a feather that varies is a part of the shape, and so moves with it.
  const [length, ofPixels, feather] = [body.lengths[side], body.pixels[side], body.softness].map(
    (number) => (shadow.offset && spatialOf(number)?.move(number, shadow.offset)) ?? number,
  );
  const level = operate(purpose === 'shadow' ? 'add' : 'subtract', length, ...spread);
  const softness = operate('max', operate('multiply', ...blur, 2), feather);
  const field = shadow.offset ? translate(body.field, shadow.offset) : body.field;
  const pixels: Pair = [ofPixels, ofPixels];
  const blurred = operate('divide', softness, 2);
  return withFurthestReach({
    purpose,
    index,
    field,
    isMoved: field !== body.field,
    lengths: [level, level],
    pixels,
    softness,
    pixelReach: pixels,
    outside: operate('add', blurred, level),
    inside: operate('subtract', blurred, level),
  });
}
