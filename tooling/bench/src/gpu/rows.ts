import type { Bounds } from '@isofield/field';
import type { Scene } from '@isofield/scene';
import { type Animation, animateBlobs, type Blobs, scatterBlobs, widgets } from '../scenes.ts';
import { buttons } from './buttons.ts';
import { glass } from './glass.ts';
import { paintedLayers } from './layers.ts';
import { pageOfText } from './page.ts';

/** One line of the table. */
export interface Row {
  readonly name: string;
  /** Milliseconds at 3840 × 2160 on an H100 or H200, or a multiple of the plain row of 100,000. */
  readonly target: number | { readonly times: number; readonly of: string };
  readonly showsDistance?: boolean;
  readonly bounds?: Bounds;
  /** `blobs` is there when the baseline can draw the scene in a reasonable time, and `scene` when the field is painted. */
  build(): Animation & { readonly blobs?: Blobs; readonly scene?: Scene };
}

/** The rows for one frame size. `share` scales every count down, for a quick run. */
export function listRows(width: number, height: number, share = 1): Row[] {
  const scaled = (count: number) => Math.max(3, Math.round(count * share));
  const blobs = (count: number, sorted = false) =>
    scatterBlobs(scaled(count), Math.ceil(scaled(count) / 2), width, height, sorted);
  const plain = (count: number, target: number): Row => ({
    name: `blobs(${scaled(count).toLocaleString('en')})`,
    target,
    build() {
      const shapes = blobs(count);
      return { ...animateBlobs(shapes), blobs: count <= 100_000 ? shapes : undefined };
    },
  });
  const of = plain(100_000, 3);
  const variant = (name: string, sorted: boolean, rest: Partial<Row> = {}): Row => ({
    name: `${of.name} ${name}`,
    target: { times: 4, of: of.name },
    build: () => animateBlobs(blobs(100_000, sorted)),
    ...rest,
  });
  return [
    plain(3, 0.3),
    plain(1000, 0.5),
    plain(10_000, 0.8),
    of,
    variant('sorted', true),
    variant('distance view', false, { showsDistance: true }),
    variant('zoomed out 8×', false, { bounds: [-3.5 * width, -3.5 * height, 4.5 * width, 4.5 * height] }),
    plain(1_000_000, 16),
    {
      name: `widgets(${scaled(2000).toLocaleString('en')})`,
      target: 2,
      build: () => widgets(scaled(2000), width, height),
    },
    {
      name: `layers(${scaled(10_000).toLocaleString('en')})`,
      target: 2,
      build: () => paintedLayers(scaled(10_000), width, height),
    },
    {
      name: `glyphs(${scaled(5000).toLocaleString('en')})`,
      target: 3,
      build: () => pageOfText(scaled(5000), width, height),
    },
    {
      name: `buttons(${scaled(2000).toLocaleString('en')})`,
      target: 2,
      build: () => buttons(scaled(2000), width, height),
    },
    {
      name: `glass(${scaled(1000).toLocaleString('en')})`,
      target: 3,
      build: () => glass(scaled(1000), width, height),
    },
  ];
}
