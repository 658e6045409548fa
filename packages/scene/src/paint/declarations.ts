// Every option of a layer and of a group. Validation, the scene file and its schema all derive from these.
import type { ColorValue } from '@isofield/field';
import { BEVEL_PROFILES, DISTANCE_COLORS, type Option } from '@isofield/field/internal/options';
import { BLEND_MODES } from './blend-modes.ts';
import type { Backdrop, Bevel, Glow, LayerOptions, Shadow, Stroke } from './effects.ts';
import type { Pattern } from './fills.ts';

/** An option that holds numbers or a choice, as a shape's do. */
export interface NumberOption extends Option {
  readonly holds?: undefined;
  /** Left out, it is worked out from something else, and `default` is only a typical value. */
  readonly automatic?: boolean;
}

/** What an option holds, if not numbers. An effect with `many` may also be a list of at most that many. */
type Holding =
  | { readonly holds: 'color'; readonly default: ColorValue }
  | { readonly holds: 'fill'; readonly patterns: readonly Pattern['type'][]; readonly default?: ColorValue }
  | { readonly holds: 'effect'; readonly options: PaintOptions; readonly many?: number }
  | { readonly holds: 'colors' | 'stops' | 'image' | 'field' | 'drawing' | 'text' };

/** One option of a layer, an effect or a pattern. */
export type PaintOption = (
  | NumberOption
  | (Holding & { readonly optional?: boolean; readonly help: string })
) & {
  /** Whether it may vary across the picture. Of a `fill`, this is said of its one colour. */
  readonly varies?: boolean;
};

export type PaintOptions<Given = Record<string, unknown>> = {
  readonly [Name in Exclude<keyof Given, 'type'>]-?: PaintOption;
};

/** The most colours in a gradient. Each costs time at every pixel. */
export const MAX_STOPS = 64;

/** The most strokes, glows or shadows on one layer. */
const MAX_EFFECTS = 8;

/** The most inner shadows on one layer. Each needs a place in a register. */
const MAX_INNER_SHADOWS = 4;

/** The range of a gradient's stops, and of opacity. */
export const SHARE = { min: 0, max: 1 };

const optional = true;
const varies = true;
const length = (value: number, help: string): NumberOption => ({
  default: value,
  optional,
  min: 0,
  unit: 'length',
  help,
});
const width = (value: number, help: string): PaintOption => ({ ...length(value, help), varies });
const color = (value: ColorValue, help: string): PaintOption => ({
  holds: 'color',
  default: value,
  optional,
  varies,
  help,
});
const effect = (options: PaintOptions, help: string, many?: number): PaintOption => ({
  holds: 'effect',
  options,
  many,
  optional,
  help,
});
const choice = (choices: readonly string[], help: string, value = choices[0]): NumberOption => ({
  default: value,
  choices,
  optional,
  unit: 'choice',
  help,
});

const center: NumberOption = { default: [0, 0], optional, unit: 'length', help: 'Where its middle is.' };
const stops = {
  colors: { holds: 'colors', varies, help: `From 2 to ${MAX_STOPS} colours.` },
  stops: { holds: 'stops', optional, help: 'Where each colour is, from 0 to 1. Default: evenly spaced.' },
} as const;

/** The options of each fill that is more than one colour, by its `type`. */
export const PATTERNS: { readonly [Fill in Pattern as Fill['type']]: PaintOptions<Fill> } = {
  linear: {
    from: { default: [-50, 0], unit: 'length', help: 'The point of stop 0.' },
    to: { default: [50, 0], unit: 'length', help: 'The point of stop 1.' },
    ...stops,
  },
  radial: {
    center,
    radius: {
      default: [50, 50],
      uniform: true,
      min: 0,
      unit: 'length',
      help: 'How far out stop 1 is. Two radii make an ellipse.',
    },
    rotation: { default: 0, optional, unit: 'angle', help: 'The angle of the first radius.' },
    focus: { ...center, automatic: true, help: 'The point of stop 0. Default: the centre.' },
    ...stops,
  },
  conic: { center, start: { default: 0, optional, unit: 'angle', help: 'The angle of stop 0.' }, ...stops },
  ramp: {
    from: { default: 0, unit: 'length', help: "The field's value at stop 0." },
    to: { default: -20, unit: 'length', help: "The field's value at stop 1." },
    ...stops,
  },
  image: {
    image: {
      holds: 'image',
      help: 'A texture, or straight-alpha sRGB bytes, four to a pixel and the top row first.',
    },
    center,
    size: {
      ...length(0, 'Its width and height. Default: one unit to each of its pixels.'),
      default: [100, 100],
      uniform: true,
      automatic: true,
    },
    filter: choice(['linear', 'nearest'], 'Whether its pixels mix, or show as squares.'),
    wrap: choice(['clamp', 'repeat'], "What lies beyond it: its border's colours, or copies."),
  },
  distance: {
    scale: {
      ...length(100, "About how large the shapes are. Default: half the view's shorter side."),
      min: 1e-18,
      automatic: true,
    },
    spacing: {
      ...length(4, 'From one band to the next. Default: a 25th of the scale.'),
      min: 1e-18,
      automatic: true,
    },
    inside: color(DISTANCE_COLORS.inside, 'Where the value is negative.'),
    outside: color(DISTANCE_COLORS.outside, 'Where the value is positive.'),
    edge: color(DISTANCE_COLORS.edge, 'Where the value is 0.'),
  },
};

const BOUNDED_PATTERNS = ['linear', 'radial', 'conic', 'ramp', 'image'] as const;

export const STROKE: PaintOptions<Stroke> = {
  color: {
    holds: 'fill',
    patterns: BOUNDED_PATTERNS,
    default: 'black',
    optional,
    varies,
    help: 'A colour, a gradient or an image.',
  },
  width: width(1, 'From one side to the other.'),
  align: choice(['inside', 'center', 'outside'], 'Where it lies against the edge.', 'center'),
  units: choice(['world', 'pixels'], 'A width in pixels stays the same under any zoom or stretch.'),
};

export const GLOW: PaintOptions<Glow> = {
  color: color('white', 'Its colour at the edge.'),
  radius: width(16, 'How far it reaches.'),
  falloff: {
    default: 2,
    optional,
    min: 1,
    max: 16,
    unit: 'ratio',
    help: '1 fades evenly; more keeps closer.',
  },
};

export const SHADOW_COLOR = [0, 0, 0, 0.5] as const;

export const SHADOW: PaintOptions<Shadow> = {
  color: color(SHADOW_COLOR, 'Its colour where it is darkest.'),
  offset: { default: [0, 0], optional, unit: 'length', help: 'How far right and down it falls.' },
  blur: width(8, 'How far it fades to each side of its edge.'),
  spread: { default: 0, optional, varies, unit: 'length', help: 'How far it grows before it is blurred.' },
};

export const BEVEL: PaintOptions<Bevel> = {
  width: width(8, 'From the edge to the flat top.'),
  profile: choice(BEVEL_PROFILES, 'The shape of the slope.'),
  steepness: {
    default: 0.5,
    optional,
    min: -100,
    max: 100,
    unit: 'ratio',
    help: 'Its height over its width. Below 0 it sinks.',
  },
  output: choice(['light', 'height', 'normal'], 'Lights the fill, or paints a map in its place.'),
  angle: {
    default: -0.75 * Math.PI,
    optional,
    unit: 'angle',
    help: 'The direction in which the light stands.',
  },
  elevation: {
    default: Math.PI / 6,
    optional,
    min: 0,
    max: Math.PI / 2,
    unit: 'angle',
    help: "The light's angle above the plane.",
  },
  highlight: color([1, 1, 1, 0.6], 'Laid over what faces the light.'),
  shade: color([0, 0, 0, 0.5], 'Laid over what the light misses.'),
};

export const BACKDROP: PaintOptions<Backdrop> = {
  blur: length(0, "A Gaussian's standard deviation."),
  refraction: {
    default: 0,
    optional,
    varies,
    unit: 'length',
    help: 'How far inward the edge looks. Below 0, outward.',
  },
  dispersion: {
    default: 0,
    optional,
    ...SHARE,
    unit: 'ratio',
    help: 'How much more blue is bent, and red less.',
  },
  width: width(24, 'How far from the edge the bend fades to nothing.'),
  source: { holds: 'image', optional, help: 'Shown in place of the lower layers, stretched over the view.' },
};

export const LAYER: PaintOptions<LayerOptions> = {
  id: { holds: 'text', optional, help: 'What picking reports where a shape has no id of its own.' },
  fill: {
    holds: 'fill',
    patterns: [...BOUNDED_PATTERNS, 'distance'],
    optional,
    varies,
    help: 'By default each shape has its own colour, or black. Glass has none.',
  },
  stroke: effect(STROKE, 'A line along the edge, over the fill.', MAX_EFFECTS),
  feather: width(0, 'The width over which the edges of the fill and the stroke fade.'),
  glow: effect(GLOW, 'Light around the shape.', MAX_EFFECTS),
  shadow: effect(SHADOW, 'A shadow around the shape.', MAX_EFFECTS),
  innerShadow: effect(SHADOW, 'A shadow within the shape.', MAX_INNER_SHADOWS),
  bevel: effect(BEVEL, 'A lit slope from the edge up to a flat top.'),
  backdrop: effect(BACKDROP, 'Glass: what lies below shows through, blurred and bent.'),
  opacity: {
    default: 1,
    optional,
    varies,
    ...SHARE,
    unit: 'ratio',
    help: "For all of the layer's paint as one.",
  },
  blendMode: choice(BLEND_MODES, "How the layer's colours join those below it."),
  clip: { holds: 'field', optional, help: 'The layer shows only inside this field.' },
};

export const GROUP = {
  id: { holds: 'text', optional, help: 'What picking lists in its path.' },
  center: { ...center, help: 'Where its origin goes.' },
  rotation: { default: 0, optional, unit: 'angle', help: 'How far it turns about its origin.' },
  scale: {
    default: [1, 1],
    uniform: true,
    optional,
    unit: 'ratio',
    help: 'One factor, or one for each axis.',
  },
  matrix: {
    default: [1, 0, 0, 1, 0, 0],
    optional,
    unit: 'ratio',
    help: '[a, b, c, d, e, f], as in canvas, in place of center, rotation and scale.',
  },
  opacity: { ...LAYER.opacity, help: 'For all of its children as one picture.' },
  blendMode: choice(BLEND_MODES, "How the group's colours join those below it."),
  clip: { holds: 'field', optional, help: 'The group shows only inside this field.' },
  mask: { holds: 'drawing', optional, help: 'The group shows only as much as this drawing does.' },
  maskMode: choice(['alpha', 'luminance'], 'What is read of the mask.'),
  blur: length(0, "A Gaussian's standard deviation."),
} satisfies PaintOptions;

/** The options that follow an edge, which the distance view has no use for. */
export const EDGE_EFFECTS = [
  'stroke',
  'feather',
  'glow',
  'shadow',
  'innerShadow',
  'bevel',
  'backdrop',
] as const;
