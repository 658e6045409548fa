import { bounds, type Contour } from '@isofield/field';
import { silhouette } from '@isofield/scene';
import type { Seed } from '../graph/adding.ts';
import { lookUp, SCENE } from '../graph/graph.ts';
import { type Outputs, sceneOf } from '../graph/outputs.ts';
import { placeContours } from './contours.ts';

/** A label's size, as a share of the shorter side of what it is on. */
const SHARE = 0.4;

/** Makes a new text small enough for the use that it is to feed. Any other seed stays as it is. */
export function asLabel(seed: Seed, outputs: Outputs, to: string): Seed {
  const { source, values } = seed;
  const { kind } = lookUp(outputs, to);
  if (source?.type !== 'text' || kind.family !== 'use') return seed;
  // The label is placed with the rest of the use, so it is the component's own size that counts.
  const body = sceneOf(lookUp(lookUp(outputs.components, kind.name).outputs, SCENE));
  const [left, top, right, bottom] = body ? bounds(silhouette(body)) : [0, 0, 0, 0];
  const size = Math.round(SHARE * Math.min(right - left, bottom - top));
  if (!(size > 0 && size < source.size)) return seed;
  const contours = placeContours(values?.contours as unknown as Contour[], {
    factor: size / source.size,
    offset: [0, 0],
  });
  return { ...seed, source: { ...source, size }, values: { ...values, contours } };
}
