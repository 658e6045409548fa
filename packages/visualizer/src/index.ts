export { type FitBoundsOptions, fitBounds } from './fit.ts';
export type { Legend } from './legend.ts';
export { type Probe, type ProbeLine, type ProbeLineOptions, probe, probeLine } from './probe.ts';
export { type RenderViewOptions, renderView } from './render-view.ts';
export { type DistanceViewOptions, distanceView } from './views/distance.ts';
export { VIEW_MODES, type ViewImage, type ViewMode, type ViewStyle } from './views/view.ts';
