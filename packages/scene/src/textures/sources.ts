// All that a texture can be given. This package runs anywhere, so it knows the browser's classes only by their tags.
import type { TextureSource } from '@isofield/field';
import { reject } from '@isofield/field/internal/checks';
import { checkImage, checkImageSize } from './image.ts';

/** Bytes, anything that a 2D canvas can draw, or a WebGPU texture. */
export type SourceKind = 'bytes' | 'drawable' | 'gpu';

/** What a source holds at present. */
export interface SourceState {
  /** Both are 0 while it has no picture to give. */
  readonly width: number;
  readonly height: number;
  /** Changes when the picture does. With none, that may happen at any time. */
  readonly stamp?: string;
}

type Members = Readonly<Record<string, number>>;

const HAVE_CURRENT_DATA = 2;

const stateOf = (isReady: unknown, width: number, height: number, stamp?: string): SourceState =>
  isReady && width > 0 && height > 0 ? { width, height, stamp } : { width: 0, height: 0 };

const ofCanvas = ({ width, height }: Members) => stateOf(true, width, height);

const DRAWABLES: Readonly<Record<string, ((source: Members) => SourceState) | undefined>> = {
  HTMLCanvasElement: ofCanvas,
  OffscreenCanvas: ofCanvas,
  ImageBitmap: ({ width, height }) => stateOf(true, width, height, ''),
  VideoFrame: ({ displayWidth, displayHeight }) => stateOf(true, displayWidth, displayHeight, ''),
  HTMLImageElement: ({ complete, naturalWidth, naturalHeight, currentSrc }) =>
    stateOf(complete, naturalWidth, naturalHeight, `${currentSrc}`),
  HTMLVideoElement: ({ readyState, seeking, videoWidth, videoHeight, currentTime, currentSrc }) =>
    stateOf(
      readyState >= HAVE_CURRENT_DATA && !seeking,
      videoWidth,
      videoHeight,
      `${currentTime} ${currentSrc}`,
    ),
};

const tagOf = (source: unknown) => Object.prototype.toString.call(source).slice('[object '.length, -1);

/** Undefined for what is no source. */
export function sourceKind(source: unknown): SourceKind | undefined {
  if (typeof source !== 'object' || !source) return undefined;
  if (DRAWABLES[tagOf(source)]) return 'drawable';
  if ('createView' in source) return 'gpu';
  return 'data' in source ? 'bytes' : undefined;
}

/** Of a checked source. */
export function sourceState(source: TextureSource): SourceState {
  return (DRAWABLES[tagOf(source)] ?? ofCanvas)(source as unknown as Members);
}

export function checkSource(subject: string, source: TextureSource): void {
  const kind = sourceKind(source);
  if (!kind)
    reject(subject, '{ data, width, height }, an image, a bitmap, a canvas, a video or a GPUTexture', source);
  const { width, height } = kind === 'bytes' ? checkImage(subject, source) : sourceState(source);
  checkImageSize(subject, width, height);
}
