// The parts of a stage that `visualizer` builds its own views from, and the tuning that tests and benchmarks set.
export { compileWatched, ErrorWatch } from './error-watch.ts';
export { createTunedRenderer } from './renderer.ts';
export { PipelineCache } from './shaders/pipelines.ts';
export { holdSharedGpu } from './stage/backends/shared-device.ts';
export { canvasPoint } from './stage/canvas/pointer.ts';
export { type CanvasSize, watchSize } from './stage/canvas/size.ts';
export { FrameLoop } from './stage/frame-loop.ts';
export { checkView } from './stage/options.ts';
export { Camera } from './stage/view/camera.ts';
export { type Gesture, watchGestures } from './stage/view/gestures.ts';
