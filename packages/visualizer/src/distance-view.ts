import { checkNames } from '@isofield/field/internal';
import { type DistanceFill, type Drawing, layer, type Scene, scene, silhouette } from '@isofield/scene';

/** What {@link distanceView} takes. */
export type DistanceViewOptions = Omit<DistanceFill, 'type'>;

/**
 * A scene that shows a field's value everywhere: blue inside and grey outside, in bands around a white edge.
 * Of several layers it shows the silhouette.
 */
export function distanceView(drawing: Drawing, options: DistanceViewOptions = {}): Scene {
  checkNames('distanceView', options, ['scale']);
  return scene([layer(silhouette(drawing), { fill: { type: 'distance', ...options } })]);
}
