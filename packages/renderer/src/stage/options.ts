import type { Bounds } from '@isofield/field';
import { checkNames, reject } from '@isofield/field/internal/checks';
import { checkBounds } from '@isofield/scene/internal/drawings';
import type { MountOptions, View } from './types.ts';

const OPTION_NAMES: (keyof MountOptions)[] = [
  'bounds',
  'panZoom',
  'paused',
  'backend',
  'signal',
  'onFrame',
  'onError',
];

/** Throws if `mount` was given something that makes no sense. */
export function checkMount(canvas: HTMLCanvasElement, options: MountOptions): void {
  if (canvas?.localName !== 'canvas') {
    throw new TypeError(
      `mount: expected a <canvas> element, got ${canvas}. In a worker or in Node, use createRenderer instead.`,
    );
  }
  checkNames('mount', options, OPTION_NAMES);
  const { bounds, backend = 'auto' } = options;
  if (bounds !== undefined) checkBounds('mount: bounds', bounds);
  if (!['auto', 'gpu', 'cpu'].includes(backend)) {
    throw new RangeError(`mount: backend must be 'auto', 'gpu' or 'cpu', got '${backend}'.`);
  }
}

/** Throws if `setView` was given something that makes no sense. */
export function checkView(view: Partial<View> | { bounds: Bounds }): void {
  if ('bounds' in view) {
    if (Object.keys(view).length > 1) throw new TypeError('setView: give bounds alone, or center and zoom.');
    checkBounds('setView: bounds', view.bounds);
    return;
  }
  checkNames('setView', view, ['center', 'zoom', 'bounds']);
  const { center, zoom } = view;
  if (center !== undefined && !isNumbers(center, 2)) {
    throw new RangeError(`setView: center must be a finite [x, y], got [${center}].`);
  }
  if (zoom !== undefined && !(Number.isFinite(zoom) && zoom > 0)) {
    throw new RangeError(`setView: zoom must be a finite number above 0, got ${zoom}.`);
  }
}

/** Throws unless `time` is a number of seconds. */
export function checkTime(subject: string, time: unknown): asserts time is number {
  if (!Number.isFinite(time)) reject(subject, 'a finite number of seconds', time);
}

function isNumbers(value: readonly number[], count: number): boolean {
  return Array.isArray(value) && value.length === count && value.every(Number.isFinite);
}
