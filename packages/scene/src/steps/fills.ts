// The steps that put a colour, a gradient, an image or the distance view in the `color` register.
import { type Argument, operate } from '@isofield/field/internal/graph';
import { toArgument } from '@isofield/field/internal/options';
import { argumentsByName, channelsOf } from '../paint/arguments.ts';
import { PATTERNS, SHARE } from '../paint/declarations.ts';
import { type Fill, type GradientFill, isPattern } from '../paint/fills.ts';
import { imageSteps } from './images.ts';
import { type PaintStep, step } from './kinds.ts';

const minus = (a: Argument[], b: Argument[]) => a.map((own, at) => operate('subtract', own, b[at]));
const later = (a: Argument, b: Argument): Argument => operate('max', a, b);

export function fillSteps(fill: Fill): PaintStep[] {
  if (!isPattern(fill)) return [step('color', { color: channelsOf(fill) })];
  if (fill.type === 'distance') return [step('distance', argumentsByName(PATTERNS.distance, fill))];
  return fill.type === 'image' ? imageSteps(fill) : [...positionSteps(fill), ...stopSteps(fill)];
}

/** Finds how far along a gradient the pixel is. */
function positionSteps(gradient: GradientFill): PaintStep[] {
  switch (gradient.type) {
    case 'linear': {
      const { from, to } = argumentsByName(PATTERNS.linear, gradient);
      return [step('place', { origin: from }), step('linear', { axis: minus(to, from) })];
    }
    case 'radial': {
      const { center, radius, rotation, focus } = argumentsByName(PATTERNS.radial, gradient);
      const axis = [operate('cos', ...rotation), operate('sin', ...rotation)];
      return [
        step('place', { origin: center }),
        step('radial', { radius, axis, focus: gradient.focus ? minus(focus, center) : [0, 0] }),
      ];
    }
    case 'conic': {
      const { center, start } = argumentsByName(PATTERNS.conic, gradient);
      return [step('place', { origin: center }), step('conic', { start })];
    }
    case 'ramp':
      return [step('ramp', argumentsByName(PATTERNS.ramp, gradient))];
  }
}

/** Starts with the first colour, and adds a share of the change to each next one. */
function stopSteps(gradient: GradientFill): PaintStep[] {
  const stops = stopsOf(gradient);
  const changes = stops.slice(1).flatMap(([next, color], at) => {
    const [previous, before] = stops[at];
    return color === before
      ? []
      : step('stop', { previous: [previous], next: [next], change: minus(color, before) });
  });
  return [step('color', { color: stops[0][1] }), ...changes];
}

type Stop = [position: Argument, color: Argument[]];

/** As in CSS, a stop that is before an earlier one moves up to it. */
function stopsOf({ type, colors, stops }: GradientFill): Stop[] {
  const positions = colors.map((_, at) =>
    toArgument('layer', SHARE, stops?.[at] ?? at / (colors.length - 1)),
  );
  const channels = colors.map(channelsOf);
  const list = channels.map((color, at): Stop => [positions.slice(0, at + 1).reduce(later), color]);
  if (type !== 'conic') return list;
  // Where the turn closes, its two ends meet in a step like any other, and so are antialiased.
  const [first, last] = [channels[0], channels[channels.length - 1]];
  return [[0, last], [0, first], ...list, [1, last], [1, first]];
}
