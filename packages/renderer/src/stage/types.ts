import type { Bounds, Params } from '@isofield/field';
import type { Drawing, PickResult } from '@isofield/scene';

/** Which part of the world a stage shows. */
export interface View {
  /** The world point in the middle of the canvas. */
  readonly center: readonly [x: number, y: number];
  /** CSS pixels to a world unit. */
  readonly zoom: number;
}

/** A position in the browser's window. A mouse or pointer event is one, and so is a `Touch`. */
export interface ClientPoint {
  /** CSS pixels from the window's left edge. */
  readonly clientX: number;
  /** CSS pixels from the window's top edge. */
  readonly clientY: number;
}

/** A frame that has been drawn. */
export interface FrameInfo {
  /** Its width in device pixels. */
  readonly width: number;
  /** Its height in device pixels. */
  readonly height: number;
  /** The time that it shows, in seconds. */
  readonly time: number;
  /** Milliseconds from starting the frame to hearing that it was finished: script, upload and drawing. */
  readonly duration: number;
}

/** What `mount` takes. */
export interface MountOptions {
  /** A box of the world to keep fitted in the canvas. Without it a unit is a CSS pixel and the origin is centred. */
  readonly bounds?: Bounds;
  /**
   * Pan by dragging; zoom by the wheel or a pinch. Off by default, so that the page keeps its scrolling.
   * To keep a drag for yourself, call `preventDefault()` on its `pointerdown`.
   */
  readonly panZoom?: boolean;
  /** Hold the time at 0 until `play`. By default a stage plays from the start. */
  readonly paused?: boolean;
  /**
   * What to draw with. `'auto'`, the default, takes WebGPU if it runs on a real GPU, and otherwise the CPU.
   * With `'gpu'` and no WebGPU, `mount` rejects with a `DOMException` named `NotSupportedError`.
   */
  readonly backend?: 'auto' | 'gpu' | 'cpu';
  /** Aborting it destroys the stage. If `mount` is still pending, it rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Called after each frame. */
  readonly onFrame?: (frame: FrameInfo) => void;
  /** Called when a frame fails or a lost device cannot be replaced. By default the error is reported as uncaught. */
  readonly onError?: (error: unknown) => void;
}

/** A scene on a canvas, drawn again whenever something changes. Once destroyed, it draws nothing more. */
export interface Stage {
  /** What it draws with. */
  readonly backend: 'gpu' | 'cpu';
  /** Whether `destroy`, the signal or a later `mount` on the same canvas has ended it. */
  readonly destroyed: boolean;
  /** The centre and zoom now. */
  readonly view: View;
  /** The box of the world that the canvas covers now. */
  readonly bounds: Bounds;
  /** The value of `time` now, in seconds. */
  readonly time: number;
  /** Whether the time runs. Frames are drawn for it only while the scene uses `time` and the canvas is in sight. */
  readonly playing: boolean;

  /**
   * Changes some parameters. An unknown name, a bad value or instance arrays whose lengths disagree
   * throw, and then none changes.
   * A Float32Array is not copied: write to it and set it again to animate without allocating.
   * A texture's bytes are copied. The stage follows an image that loads and a video that plays; set a canvas again to redraw.
   * Setting `time` is the same as `seek`.
   */
  set(params: Params): void;
  /** Replaces the scene, drawing the old one until the new is ready. Parameters that it shares keep their values. */
  setScene(drawing: Drawing): Promise<void>;
  /** Moves the centre, the zoom or both; or fits a box, and keeps it fitted as the canvas resizes. */
  setView(view: Partial<View> | { bounds: Bounds }): void;
  /** Returns to the view that it was mounted with. */
  resetView(): void;

  /** Lets the time run on from where it stands. */
  play(): void;
  /** Holds the time where it stands. */
  pause(): void;
  /** Moves the time, in seconds. If it was playing, it plays on from there. */
  seek(time: number): void;

  /** The ids of the topmost layer and shape under a pointer. What has neither id is looked through. */
  pick(event: ClientPoint): PickResult | undefined;
  /** The same, at CSS pixels from the canvas's top left. */
  pick(x: number, y: number): PickResult | undefined;
  /** The world point under a pointer. */
  toWorld(event: ClientPoint): [x: number, y: number];
  /** The world point at CSS pixels from the canvas's top left. */
  toWorld(x: number, y: number): [x: number, y: number];
  /** Where a world point is, in CSS pixels from the canvas's top left. */
  toCanvas(x: number, y: number): [x: number, y: number];

  /** Resolves once every change so far is on the canvas, and rejects if drawing it failed. */
  drawn(): Promise<void>;
  /** Frees everything and leaves the canvas blank, as it was found. Calling it again does nothing. */
  destroy(): void;
}
