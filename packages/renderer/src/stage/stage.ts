import type { Params } from '@isofield/field';
import type { Scene } from '@isofield/scene';
import { pickInScene, toScene } from '@isofield/scene/internal/drawings';
import type { OpenBackend } from './backends/backend.ts';
import { canvasPoint } from './canvas/pointer.ts';
import { type CanvasSize, watchSize } from './canvas/size.ts';
import { watchVisibility } from './canvas/visibility.ts';
import { Clock } from './clock.ts';
import { FrameLoop } from './frame-loop.ts';
import { checkTime, checkView } from './options.ts';
import { Presenter } from './presenter.ts';
import { SourceWatch } from './sources.ts';
import type { ClientPoint, MountOptions, Stage } from './types.ts';
import { Values } from './values.ts';
import { Camera } from './view/camera.ts';
import { watchGestures } from './view/gestures.ts';

/** Joins a canvas, a camera and a back end into a stage, which lives until `lifetime` aborts. */
export async function openStage(
  canvas: HTMLCanvasElement,
  scene: Scene,
  { bounds, panZoom, paused, onFrame, onError = (error) => reportError(error) }: MountOptions,
  openBackend: OpenBackend,
  lifetime: AbortController,
): Promise<Stage> {
  const { signal } = lifetime;
  const camera = new Camera();
  const values = new Values();
  const clock = new Clock();
  const frames = new FrameLoop(draw, onError, signal);
  const presenter = new Presenter(scene, {
    open: (shown) => openBackend(canvas, shown),
    onChange() {
      values.keepFor(presenter.shown, presenter.wanted);
      frames.invalidate();
    },
    signal,
  });
  const sources = new SourceWatch(() => frames.invalidate(), signal);
  let size: CanvasSize;
  let isVisible = true;

  const paramsAt = (time: number): Params => ({ ...values.for(presenter.shown.params), time });

  function timeChanged(): void {
    if (presenter.shown.params.has('time')) frames.invalidate();
  }

  function keepPlaying(): void {
    if (clock.playing && isVisible) timeChanged();
    if (sources.isPlaying && isVisible) frames.invalidate();
  }

  async function draw(now: number): Promise<void> {
    const { backend, failure } = presenter;
    if (failure) throw failure;
    if (!backend || size.deviceWidth === 0 || size.deviceHeight === 0) return;
    const start = performance.now();
    // Past the limit, a smaller picture is stretched over the canvas.
    const shrink = Math.min(1, backend.maxSize / Math.max(size.deviceWidth, size.deviceHeight));
    const width = Math.max(1, Math.round(size.deviceWidth * shrink));
    const height = Math.max(1, Math.round(size.deviceHeight * shrink));
    // Resizing clears a canvas, so it waits until there is a picture to put there.
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    const time = clock.read(now);
    const params = paramsAt(time);
    sources.follow(params);
    await backend.draw({ width, height, bounds: camera.bounds, params });
    keepPlaying();
    if (backend === presenter.backend)
      onFrame?.({ width, height, time, duration: performance.now() - start });
  }

  function seek(time: number): void {
    checkTime('seek: the time', time);
    clock.seek(time);
    timeChanged();
  }

  function resize(next: CanvasSize): void {
    size = next;
    camera.resize(size.cssWidth, size.cssHeight);
    frames.invalidate();
  }

  function toWorld(at: ClientPoint | number, y = Number.NaN): [number, number] {
    return typeof at === 'number' ? camera.toWorld(at, y) : camera.toWorld(...canvasPoint(canvas, at));
  }

  const resetView = () => (bounds ? camera.fit(bounds) : camera.moveTo({ center: [0, 0], zoom: 1 }));
  resetView();
  const backendName = await presenter.open();
  if (!signal.aborted) {
    watchSize(canvas, resize, signal);
    const show = (isShown: boolean) => {
      if (isShown === isVisible) return;
      isVisible = isShown;
      keepPlaying();
    };
    watchVisibility(canvas, show, signal);
    signal.addEventListener('abort', () => clock.pause());
    if (!paused) clock.play();
    if (panZoom) {
      const move: Camera['drag'] = (from, to, factor) => {
        camera.drag(from, to, factor);
        frames.invalidate();
      };
      watchGestures(canvas, move, signal);
    }
  }

  return {
    backend: backendName,
    get destroyed() {
      return signal.aborted;
    },
    get view() {
      return camera.view;
    },
    get bounds() {
      return camera.bounds;
    },
    get time() {
      return clock.read();
    },
    get playing() {
      return clock.playing;
    },
    set(params) {
      const time = params?.time;
      if (time !== undefined) checkTime('set: time', time);
      values.set(presenter.wanted, params, time ?? clock.read());
      if (time !== undefined) seek(time);
      if (time === undefined || Object.keys(params).length > 1) frames.invalidate();
    },
    play() {
      if (signal.aborted) return;
      clock.play();
      keepPlaying();
    },
    pause() {
      if (!clock.playing) return;
      clock.pause();
      timeChanged();
    },
    seek,
    setScene: async (drawing) => presenter.setScene(toScene(drawing)),
    setView(view) {
      checkView(view);
      if ('bounds' in view) camera.fit(view.bounds);
      else camera.moveTo(view);
      frames.invalidate();
    },
    resetView() {
      resetView();
      frames.invalidate();
    },
    pick(at: ClientPoint | number, y?: number) {
      const pixel = 1 / (camera.view.zoom * devicePixelRatio);
      return pickInScene(presenter.shown, ...toWorld(at, y), paramsAt(clock.read()), pixel);
    },
    toWorld,
    toCanvas: (x, y) => camera.toCanvas(x, y),
    async drawn() {
      // A device can be lost under the frame that we wait for.
      do {
        await presenter.settled;
        await frames.latest;
      } while (presenter.recovering);
    },
    destroy: () => lifetime.abort(),
  };
}
