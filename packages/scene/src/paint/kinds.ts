// Paint's declarations as plain data, for editors and galleries.
import type { ColorValue } from '@isofield/field';
import type { OptionInfo } from '@isofield/field/catalogue';
import { describeOption } from '@isofield/field/internal/options';
import { GROUP, LAYER, PATTERNS, type PaintOption, type PaintOptions } from './declarations.ts';
import type { Pattern } from './fills.ts';

/** One option of a layer, a group, an effect or a fill. */
export interface PaintOptionInfo extends Omit<OptionInfo, 'holds' | 'default'> {
  /** A `fill` is a colour or one of `fills`. An `effect` is an object of `options`. `colors` and `stops` are lists. */
  readonly holds:
    | OptionInfo['holds']
    | 'fill'
    | 'effect'
    | 'colors'
    | 'stops'
    | 'image'
    | 'field'
    | 'drawing';
  /** What it is when left out, or a typical value for one that must be given. */
  readonly default?: OptionInfo['default'] | ColorValue;
  /** Left out, it is worked out from something else, and `default` is only a typical value. */
  readonly automatic?: boolean;
  /** For a `fill`, the names of the kinds that it accepts besides a colour. */
  readonly fills?: readonly string[];
  /** For an `effect` that may also be a list, the most that the list may hold. */
  readonly many?: number;
  /** For an `effect`, its own options by name. */
  readonly options?: Readonly<Record<string, PaintOptionInfo>>;
}

/** A fill that is more than one colour. */
export interface FillKind {
  /** Its `type`. */
  readonly name: string;
  /** A sentence or two for people. */
  readonly help: string;
  /** All of its options but `type`, by name. */
  readonly options: Readonly<Record<string, PaintOptionInfo>>;
}

const FILL_HELP: Record<Pattern['type'], string> = {
  linear: 'Colours along a line.',
  radial: 'Colours from a centre outward.',
  conic: 'Colours clockwise about a centre.',
  ramp: "Colours by the field's value, which is 0 at the edge and negative inside.",
  image: 'A picture.',
  distance: "Paints the whole plane by the field's value, in bands around a bright edge.",
};

function describe(option: PaintOption): PaintOptionInfo {
  if (!option.holds) return describeOption(option);
  const { holds, help, optional = false } = option;
  const preset = 'default' in option ? option.default : undefined;
  return {
    holds,
    help,
    optional,
    ...(option.varies && { varies: true }),
    ...(preset && { default: preset.slice() as ColorValue }),
    ...(holds === 'fill' && { fills: [...option.patterns] }),
    ...(holds === 'effect' && option.many && { many: option.many }),
    ...(holds === 'effect' && { options: describeAll(option.options) }),
  };
}

function describeAll(options: PaintOptions): Record<string, PaintOptionInfo> {
  return Object.fromEntries(Object.entries(options).map(([name, option]) => [name, describe(option)]));
}

/** Every option of `layer`, with those of each effect inside it. */
export function layerOptions(): Record<string, PaintOptionInfo> {
  return describeAll(LAYER);
}

/** Every option of `group`. */
export function groupOptions(): Record<string, PaintOptionInfo> {
  return describeAll(GROUP);
}

/** Every fill that is more than one colour. */
export function fillKinds(): FillKind[] {
  return Object.entries(FILL_HELP).map(([name, help]) => ({
    name,
    help,
    options: describeAll(PATTERNS[name as Pattern['type']]),
  }));
}
