import type { Bounds, Params } from '@isofield/field';
import type { Scene } from '@isofield/scene';
import type { Graph } from '../graph/graph.ts';

/** Each number that a format may ask for. */
export const SETTINGS = {
  pixels: { label: 'Longer side', suffix: 'pixels', range: { min: 8, max: 8192, integer: true } },
  texels: { label: 'Longer side', suffix: 'texels', range: { min: 8, max: 2048, integer: true } },
  range: { label: 'Range', suffix: 'texels', range: { min: 1, max: 256, integer: true } },
  height: { label: 'Thickness', suffix: 'mm', range: { min: 0.01, max: 100_000 } },
  millimetres: { label: 'Longer side', suffix: 'mm', range: { min: 0.1, max: 100_000 } },
};

export type Settings = Record<keyof typeof SETTINGS, number>;

export const FIRST_SETTINGS: Settings = { pixels: 1024, texels: 256, range: 8, millimetres: 100, height: 3 };

/** A drawing to export, and how. */
export interface Job extends Settings {
  readonly graph: Graph;
  /** As a reader of the saved file would have it. */
  readonly picture: Scene;
  /** For the files. */
  readonly name: string;
  readonly bounds: Bounds;
  /** The time on the clock, if the scene has a use for it. */
  readonly params: Params;
}

export type Files = Record<string, string | Uint8Array<ArrayBuffer>>;

export interface Format {
  readonly label: string;
  readonly group: string;
  readonly help: string;
  readonly settings?: readonly (keyof Settings)[];
  make(job: Job): Promise<Files>;
}
