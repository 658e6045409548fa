import type { RGBAImage, Scene, Viewport } from '@isofield/scene';

/** One way to turn a scene into pixels. */
export interface Backend {
  readonly name: 'gpu' | 'cpu';
  /** `onProgress` hears what share of the picture is done, if the back end can tell. */
  draw(scene: Scene, viewport: Viewport, onProgress: (share: number) => void): Promise<RGBAImage>;
  close(): void;
}
