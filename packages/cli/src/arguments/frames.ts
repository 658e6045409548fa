import { basename, extname } from 'node:path';
import type { Param, Params } from '@isofield/field';
import { mix } from '@isofield/field/internal/geometry';
import { isTexture, type Scene } from '@isofield/scene';
import { readNumbers, splitSetting, toValue } from './params.ts';

/** One picture to make. */
export interface Frame {
  readonly path: string;
  readonly params: Params;
}

interface Sweep {
  readonly param: Param;
  readonly from: readonly number[];
  readonly to: readonly number[];
}

interface FrameOptions {
  readonly output: string;
  readonly frames?: number;
  readonly sweep?: readonly string[];
}

/** The pictures that `--frames` and `--sweep` ask for: just one, without them. Both ends of a sweep are drawn. */
export function listFrames(scene: Scene, fixed: Params, { output, frames, sweep }: FrameOptions): Frame[] {
  if (frames === undefined) {
    if (sweep) throw new Error('--sweep needs --frames, to say how many pictures to make');
    return [{ path: output, params: fixed }];
  }
  if (output === '-') throw new Error('--frames makes numbered files, so -o must name a file');
  const sweeps = (sweep ?? [onlyFreeParam(scene, fixed)]).map((text) => readSweep(scene, text));
  const twice = sweeps.find(({ param }) => Object.hasOwn(fixed, param.name));
  if (twice) throw new Error(`${twice.param.name} is given to both --set and --sweep`);

  return Array.from({ length: frames }, (_, index) => {
    const share = index / Math.max(1, frames - 1);
    const swept = sweeps.map(({ param, from, to }) => {
      const numbers = from.map((start, at) => mix(start, to[at], share));
      return [param.name, toValue(param, numbers)];
    });
    return { path: numbered(output, index), params: { ...fixed, ...Object.fromEntries(swept) } };
  });
}

function onlyFreeParam({ params }: Scene, fixed: Params): string {
  const free = [...params.keys()].filter(
    (name) => !Object.hasOwn(fixed, name) && !isTexture(params.get(name)),
  );
  if (free.length === 1) return free[0];
  throw new Error(
    `--frames needs --sweep name=from:to. Parameters to sweep: ${free.slice(0, 20).join(', ') || 'none'}`,
  );
}

function readSweep(scene: Scene, text: string): Sweep {
  const context = `--sweep ${text}`;
  const [param, range] = splitSetting('--sweep', scene, text);
  if (isTexture(param)) throw new Error(`${context}: ${param.name} is a texture, which can't be swept`);
  if (range === undefined) {
    const { name, value, min, max } = param;
    if (typeof value === 'number' && Number.isFinite(max - min)) return { param, from: [min], to: [max] };
    throw new Error(`${name} is not a number with a min and a max, so write --sweep ${name}=from:to`);
  }
  const ends = range.split(':');
  if (ends.length !== 2) throw new Error(`${context}: expected name=from:to`);
  const [from, to] = ends.map((end) => readNumbers(context, param, end));
  if (from.length !== to.length) throw new Error(`${context}: both ends must have as many numbers`);
  return { param, from, to };
}

const NUMBER = /%(0\d)?d/;

/** Whether a file's name says where a frame's number goes. */
export const placesNumber = (path: string) => NUMBER.test(basename(path));

/** Puts the number where the file's name has a `%03d` or the like, as ffmpeg does, and else before the extension. */
function numbered(path: string, index: number): string {
  const padded = (width: number) => String(index).padStart(width, '0');
  const name = basename(path);
  const folder = path.slice(0, path.lastIndexOf(name));
  if (placesNumber(path)) return folder + name.replace(NUMBER, (_, width = 0) => padded(Number(width)));
  const extension = extname(path);
  return `${path.slice(0, path.length - extension.length)}-${padded(4)}${extension}`;
}
