import { type Argument, derive, toArgument } from '@isofield/field/internal';
import { fnCos, fnMax, fnSin, fnSubtract } from '@isofield/field/internal/kernels';
import { colorArguments } from '../color.ts';
import { argumentsByName, premultiplied } from '../paint/arguments.ts';
import { PATTERNS, SHARE } from '../paint/declarations.ts';
import type { GradientFill, Pattern, RadialFill } from '../paint/fills.ts';
import { arrange } from './layout.ts';
import { IMAGE, RADIAL, SOURCE, Source, Stop } from './paint-format.ts';
import type { Values } from './values.ts';

const minus = (a: Argument, b: Argument) => derive([a, b], fnSubtract);
const later = (a: Argument, b: Argument): Argument => derive([a, b], fnMax);

/** The `SOURCE` of one colour, given with straight alpha, or else of the shapes' own colours. */
export function colorSource(color?: readonly Argument[]): Argument[] {
  return [
    ...arrange(SOURCE, { kind: [color ? Source.color : Source.shapes] }),
    ...(color ? premultiplied(color) : []),
  ];
}

/** The `SOURCE` of a pattern. An image's texels go into `values`. */
export function patternSource(pattern: Pattern, values: Pick<Values, 'image'>): Argument[] {
  const kind = [Source[pattern.type]];
  if (pattern.type === 'distance') {
    const { scale, spacing, inside, outside, edge } = argumentsByName(PATTERNS.distance, pattern);
    return [...arrange(SOURCE, { kind, shape: [...scale, ...spacing] }), ...inside, ...outside, ...edge];
  }
  if (pattern.type === 'image') {
    const { image } = pattern;
    const texels = [image.width, image.height];
    const { center, size, filter, wrap } = argumentsByName(PATTERNS.image, { size: texels, ...pattern });
    return [
      ...arrange(SOURCE, { kind, origin: center, shape: size }),
      ...arrange(IMAGE, { size: texels, texels: [values.image(image)], isNearest: filter, repeats: wrap }),
    ];
  }
  const stops = stopsOf(pattern).map((stop, at, all) =>
    stop.map((own, word) => (at === 0 || word === Stop.position ? own : minus(own, all[at - 1][word]))),
  );
  return [
    ...arrange(SOURCE, { kind, count: [stops.length], ...placeGradient(pattern) }),
    ...stops.flat(),
    ...(pattern.type === 'radial' ? radialArguments(pattern) : []),
  ];
}

function radialArguments(gradient: RadialFill): Argument[] {
  const { center, rotation, focus } = argumentsByName(PATTERNS.radial, gradient);
  return arrange(RADIAL, {
    axis: [derive(rotation, fnCos), derive(rotation, fnSin)],
    focus: gradient.focus && [0, 1].map((axis) => minus(focus[axis], center[axis])),
  });
}

function placeGradient(gradient: GradientFill): { origin?: Argument[]; shape: Argument[] } {
  switch (gradient.type) {
    case 'linear': {
      const { from, to } = argumentsByName(PATTERNS.linear, gradient);
      return { origin: from, shape: [0, 1].map((axis) => minus(to[axis], from[axis])) };
    }
    case 'radial': {
      const { center, radius } = argumentsByName(PATTERNS.radial, gradient);
      return { origin: center, shape: radius };
    }
    case 'conic': {
      const { center, start } = argumentsByName(PATTERNS.conic, gradient);
      return { origin: center, shape: start };
    }
    case 'ramp': {
      const { from, to } = argumentsByName(PATTERNS.ramp, gradient);
      return { shape: [...from, ...to] };
    }
  }
}

/** Each is a position and a colour. As in CSS, one that is before an earlier one moves up to it. */
function stopsOf({ type, colors, stops }: GradientFill): Argument[][] {
  const positions = colors.map((_, at) =>
    toArgument('layer', SHARE, stops?.[at] ?? at / (colors.length - 1)),
  );
  const channels = colors.map((color) => premultiplied(colorArguments('layer', color)));
  const list = channels.map((color, at) => [positions.slice(0, at + 1).reduce(later), ...color]);
  if (type !== 'conic') return list;
  // Where the turn closes, its two ends meet in a step like any other, and so are antialiased.
  const [first, last] = [channels[0], channels[channels.length - 1]];
  return [[0, ...last], [0, ...first], ...list, [1, ...last], [1, ...first]];
}
