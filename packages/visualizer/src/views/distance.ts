import type { Bounds } from '@isofield/field';
import { checkNames } from '@isofield/field/internal/checks';
import { DISTANCE_COLORS } from '@isofield/field/internal/options';
import { paintDistanceBands } from '@isofield/field/math';
import { type DistanceFill, type Drawing, layer, type Scene, scene, silhouette } from '@isofield/scene';
import { defaultDistanceScale, parseColor, type RGBA } from '@isofield/scene/internal/drawings';
import { ticks } from 'd3-array';
import type { Legend } from '../legend.ts';
import { formatNumber } from '../numbers.ts';
import type { Sheet } from '../sheet.ts';
import type { ViewImage, ViewStyle } from './view.ts';

/** What {@link distanceView} takes. */
export type DistanceViewOptions = Omit<DistanceFill, 'type'>;

/** Stops on each side of a legend's edge. */
const STOPS = 24;

/**
 * A scene that shows a field's value everywhere: by default blue inside and grey outside, in bands around a white
 * edge. Of several layers it shows the silhouette.
 */
export function distanceView(drawing: Drawing, options: DistanceViewOptions = {}): Scene {
  checkNames('distanceView', options, ['scale', 'spacing', 'inside', 'outside', 'edge']);
  return scene([layer(silhouette(drawing), { fill: { type: 'distance', ...options } })]);
}

export function distanceColors({ inside, outside }: ViewStyle): { inside: RGBA; outside: RGBA } {
  return {
    inside: parseColor('inside', inside ?? DISTANCE_COLORS.inside),
    outside: parseColor('outside', outside ?? DISTANCE_COLORS.outside),
  };
}

export function distanceLegend(style: ViewStyle, bounds: Bounds): Legend {
  const scale = defaultDistanceScale({ bounds });
  const { inside, outside } = distanceColors(style);
  const reach = scale / 2;
  const stops = Array.from({ length: 2 * STOPS + 1 }, (_, stop) => {
    const value = (stop / STOPS - 1) * reach;
    const color: [number, number, number, number] = [0, 0, 0, 0];
    // With the stops' own spacing, each falls on a band's bright line.
    paintDistanceBands(value, scale, reach / STOPS, ...inside, ...outside, ...DISTANCE_COLORS.edge, color);
    return {
      value,
      color: `rgb(${color
        .slice(0, 3)
        .map((part) => Math.round(255 * part))
        .join(', ')})`,
    };
  });
  const bands = style.spacing ? `A band every ${formatNumber(style.spacing, 3)}.` : 'Bands follow the zoom.';
  const caption = `${bands} Negative is inside.`;
  return { title: 'Value', caption, stops, ticks: ticks(-reach, reach, 4) };
}

export function drawDistance({ raster, subject, viewport }: Sheet, style: ViewStyle): ViewImage {
  const { spacing, inside, outside } = style;
  const banded = distanceView(subject.field, { spacing, inside, outside });
  const image = raster.rasterize(banded, { ...viewport, params: subject.params });
  return { ...image, legend: distanceLegend(style, viewport.bounds) };
}
