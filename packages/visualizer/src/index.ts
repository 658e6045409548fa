export { type DistanceViewOptions, distanceView } from './distance-view.ts';
