import { checkNames, checkNumber, reject } from '@isofield/field/internal/checks';
import type { Drawing, Viewport } from '@isofield/scene';
import { checkViewport, parseColor } from '@isofield/scene/internal/drawings';
import { colorBar } from './marks/color-bar.ts';
import { stamp } from './marks/marks.ts';
import { Sheet } from './sheet.ts';
import { drawCost } from './views/cost.ts';
import { drawDistance } from './views/distance.ts';
import { drawError } from './views/error.ts';
import { drawGradient } from './views/gradient.ts';
import { drawIsolines } from './views/isolines.ts';
import { drawSlope } from './views/slope.ts';
import { type DrawView, VIEW_MODES, type ViewImage, type ViewMode, type ViewStyle } from './views/view.ts';

/** What {@link renderView} takes. */
export interface RenderViewOptions extends ViewStyle {
  /** Which view to draw. Default `'distance'`. */
  readonly mode?: ViewMode;
  /** Scales lines, arrows and numbers, as `devicePixelRatio` does a page. Default 1. */
  readonly pixelRatio?: number;
  /** Whether to draw the legend's bar and numbers in a corner, where there is room. Default false. */
  readonly colorBar?: boolean;
}

const VIEWS: Record<ViewMode, DrawView> = {
  color: ({ raster, subject, viewport }) => raster.rasterize(subject.scene, viewport),
  distance: drawDistance,
  isolines: drawIsolines,
  gradient: drawGradient,
  slope: drawSlope,
  error: drawError,
  cost: drawCost,
};

/** Throws if a style makes no sense. */
export function checkStyle(owner: string, style: ViewStyle): void {
  for (const name of ['spacing', 'range'] as const)
    if (style[name] !== undefined) checkNumber(`${owner}: ${name}`, { min: 1e-18 }, style[name]);
  for (const name of ['inside', 'outside'] as const)
    if (style[name] !== undefined) parseColor(`${owner}: ${name}`, style[name]);
}

/**
 * Draws a 2D view on the CPU: in a page, a worker or Node. All but `color` and `cost` show a scene's silhouette.
 *
 * @example
 * const { data, legend } = await renderView(blob, viewport, { mode: 'slope' });
 */
export async function renderView(
  drawing: Drawing,
  viewport: Viewport,
  options: RenderViewOptions = {},
): Promise<ViewImage> {
  checkViewport(viewport);
  checkNames('renderView', options, [
    'mode',
    'spacing',
    'range',
    'inside',
    'outside',
    'pixelRatio',
    'colorBar',
  ]);
  const { mode = 'distance', pixelRatio = 1, colorBar: hasBar = false, ...style } = options;
  if (!VIEW_MODES.includes(mode)) reject('renderView: mode', `one of ${VIEW_MODES.join(', ')}`, mode);
  if (typeof hasBar !== 'boolean') reject('renderView: colorBar', 'true or false', hasBar);
  checkNumber('renderView: pixelRatio', { min: 0.1, max: 64 }, pixelRatio);
  checkStyle('renderView', style);

  const sheet = await Sheet.open(drawing, viewport, pixelRatio);
  const image = await VIEWS[mode](sheet, style);
  if (hasBar && image.legend) stamp(image, sheet, colorBar(sheet, image.legend));
  return image;
}
