// Plans a scene's backdrops for both tiled renderers. Each read is drawn as a scene of its own, and blurred as a group's
// children are. Glass within a read takes its picture from an earlier one, so each is drawn once however deep they stack.
// Backdrops are numbered in the order in which they are painted.
import type { Bounds } from '@isofield/field';
import { enclose, isEmpty, type Matrix, NOWHERE, overlap, pad } from '@isofield/field/internal/geometry';
import { paramsOf } from '../params.ts';
import { type BlurPlan, smoothingOf } from '../program/blurs.ts';
import type { SceneNode } from '../scene.ts';
import { cropViewport, pixelSize, type Viewport } from '../viewport.ts';
import { type Below, BelowScenes, sourceScene } from './below.ts';
import { boxOf, placeItems, takeApart } from './items.ts';
import { type GlassPane, paneOf } from './panes.ts';
import { type Read, shareReads } from './sharing.ts';

/** One drawing of what lies below some backdrops. */
export interface ReadPlan {
  readonly scene: SceneNode;
  readonly source: Viewport;
  /** The number of each of that scene's backdrops, in the whole. */
  readonly backdrops: readonly number[];
  /** The blurred pictures to make of it, and the backdrops that show each. */
  readonly pictures: readonly { readonly plan: BlurPlan; readonly backdrops: readonly number[] }[];
}

/** A read that would pass the view by more than this many pixels is drawn on larger ones. */
const WIDEST_BORDER = 2048;

function prepare(scene: SceneNode) {
  const parts = takeApart(scene.layers);
  return { parts, scenes: new BelowScenes(scene, parts) };
}

const prepared = /* @__PURE__ */ new WeakMap<SceneNode, ReturnType<typeof prepare>>();

/** The reads to draw, in order. A backdrop with no picture changes nothing. `viewport` is a piece of `whole`. */
export function planBackdrops(
  scene: SceneNode,
  viewport: Viewport,
  whole: Viewport,
  maxSide: number,
): ReadPlan[] {
  const known = prepared.get(scene) ?? prepare(scene);
  prepared.set(scene, known);
  const { width, height, bounds, params = {} } = viewport;
  const [across, down] = pixelSize(viewport);
  const toPixels: Matrix = [1 / across, 0, 0, 1 / down, -bounds[0] / across, -bounds[1] / down];
  const items = placeItems(known.parts, toPixels, params);
  const glass = items.filter(({ member }) => member.nesting.backdrops > 0);
  const numbers = new Map(glass.map(({ index }, number) => [index, number]));
  const numberOf = (index: number) => numbers.get(index) as number;
  const panes = glass.flatMap((item) => paneOf(item, params) ?? []);
  const reads = shareReads(
    panes.filter(({ source }) => !source),
    items,
    (item) => pad(boxOf(item, 'paint', params), item.spread, item.spread),
  );

  const plans: ReadPlan[] = [];
  // What the view and the later reads show.
  let area: Bounds = [0, 0, width, height];
  const add = (members: readonly GlassPane[], below: () => Below, within = (box: Bounds) => box) => {
    const planned = planRead(members, area, viewport, maxSide);
    if (!planned) return;
    const { scene: drawn, items: inner } = below();
    const source = {
      ...planned.source,
      bounds: within(planned.source.bounds),
      params: paramsOf(drawn, params),
    };
    const pictures = planned.pictures.map(({ plan, panes: sharing }) => ({
      plan: { ...plan, source },
      backdrops: sharing.map(({ item }) => numberOf(item.index)),
    }));
    plans.unshift({ scene: drawn, source, backdrops: inner.map(numberOf), pictures });
    if (inner.length > 0) area = enclose(area, planned.drawn);
  };
  for (const read of reads.reverse()) add(read.panes, () => known.scenes.of(read as Read));
  const [minX, minY, maxX, maxY] = whole.bounds;
  const inUnitSquare = (box: Bounds) =>
    box.map((at, side) =>
      side % 2 ? (at - minY) / (maxY - minY) : (at - minX) / (maxX - minX),
    ) as unknown as Bounds;
  for (const [source, sharing] of groupBy(panes, (pane) => pane.source)) {
    if (!source) continue;
    for (const alike of groupBy(sharing, ({ pixel }) => pixel).values())
      add(alike, () => ({ scene: sourceScene(source), items: [] }), inUnitSquare);
  }
  return plans;
}

function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** What to draw and blur for those of some panes that show in `area`, if any does. */
function planRead(panes: readonly GlassPane[], area: Bounds, viewport: Viewport, maxSide: number) {
  const regionOf = ({ shape, item, bend, margin }: GlassPane) =>
    pad(overlap(shape, pad(area, item.spread + 1, item.spread + 1)), bend + margin, bend + margin);
  const around = (some: readonly GlassPane[]) => some.map(regionOf).reduce(enclose, NOWHERE);
  const shown = panes.filter((pane) => !isEmpty(regionOf(pane)));
  if (shown.length === 0) return undefined;
  const drawn = around(shown);
  const sides = [viewport.width, viewport.height];
  const both = (read: (axis: number) => number) => [read(0), read(1)] as const;
  const pixel = both((axis) => {
    const most = Math.min(sides[axis] + WIDEST_BORDER, maxSide - 4);
    return Math.max(shown[0].pixel, Math.ceil((drawn[axis + 2] - drawn[axis]) / most));
  });
  const corner = both((axis) => Math.floor(drawn[axis] / pixel[axis]) * pixel[axis]);
  const pixels = both((axis) => Math.ceil((drawn[axis + 2] - corner[axis]) / pixel[axis]));
  const { bounds } = cropViewport(viewport, ...corner, ...both((axis) => pixels[axis] * pixel[axis]));
  const alike = groupBy(shown, ({ gaussian: { own, slant } }) =>
    [...own, slant].map((at) => at.toFixed(3)).join(),
  );
  const pictures = [...alike.values()].map((sharing) => {
    const smoothing = smoothingOf(sharing[0].gaussian, pixel);
    const { cell } = smoothing;
    const region = around(sharing);
    const first = both((axis) => Math.floor((region[axis] - corner[axis]) / cell[axis]));
    const plan = {
      ...smoothing,
      inset: both((axis) => -first[axis]),
      size: both((axis) => Math.ceil((region[axis + 2] - corner[axis]) / cell[axis]) - first[axis]),
      origin: both((axis) => corner[axis] + (first[axis] + 0.5) * cell[axis] - sides[axis] / 2),
    };
    return { plan, panes: sharing };
  });
  return { drawn, source: { width: pixels[0], height: pixels[1], bounds }, pictures };
}
