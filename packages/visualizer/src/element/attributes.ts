import type { Bounds } from '@isofield/field';
import { checkNumber, reject } from '@isofield/field/internal/checks';
import { checkStyle } from '../render-view.ts';
import { SOLID_MODES, type SolidMode, type SolidStyle } from '../solid/shapes.ts';
import { VIEW_MODES, type ViewMode, type ViewStyle } from '../views/view.ts';

/** The name of a 2D or a 3D view. */
export type Mode = ViewMode | SolidMode;

/** What the attributes say about the picture. */
export interface Settings {
  readonly mode: Mode;
  readonly bounds?: Bounds;
  readonly style: ViewStyle;
  readonly solid: SolidStyle;
}

export const TAG = 'isofield-view';
export const NUMBER_ATTRIBUTES = ['spacing', 'range', 'depth', 'rounding', 'axis'] as const;
export const TEXT_ATTRIBUTES = ['src', 'inside', 'outside'] as const;

export const modeOf = (element: Element) => (element.getAttribute('mode') ?? 'distance') as Mode;

export const splitNumbers = (text: string): number[] =>
  text
    .trim()
    .split(/[\s,]+/)
    .map(Number);

function readBounds(text: string): Bounds {
  const numbers = splitNumbers(text);
  const [minX, minY, maxX, maxY] = numbers;
  if (numbers.length === 4 && numbers.every(Number.isFinite) && minX < maxX && minY < maxY)
    return [minX, minY, maxX, maxY];
  return reject(`${TAG}: bounds`, '"minX minY maxX maxY", with some area', text);
}

/** Reads an element's attributes, and throws at one that makes no sense. */
export function readSettings(element: Element): Settings {
  const text = (name: string) => element.getAttribute(name) ?? undefined;
  const number = (name: string, min?: number) => {
    const given = text(name);
    if (given === undefined) return undefined;
    const isNumber = given.trim() !== '' && !Number.isNaN(Number(given));
    return checkNumber(`${TAG}: ${name}`, { min }, isNumber ? Number(given) : given);
  };
  const mode = modeOf(element);
  const modes = [...VIEW_MODES, ...SOLID_MODES];
  if (!modes.includes(mode)) reject(`${TAG}: mode`, `one of ${modes.join(', ')}`, mode);
  const style = {
    spacing: number('spacing'),
    range: number('range'),
    inside: text('inside'),
    outside: text('outside'),
  };
  checkStyle(TAG, style);
  const bounds = text('bounds');
  return {
    mode,
    bounds: bounds === undefined ? undefined : readBounds(bounds),
    style,
    solid: { depth: number('depth', 0), rounding: number('rounding', 0), axis: number('axis') },
  };
}
