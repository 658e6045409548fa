import { type Bounds, repeat, translate } from '@isofield/field';
import { IDENTITY, type Matrix, mapBox, multiply, toMapping } from '@isofield/field/internal/geometry';
import type { Element } from '../document/element.ts';
import { MAX_TILES } from '../document/limits.ts';
import type { Report } from '../document/report.ts';
import { inherit } from '../style/properties.ts';
import { compose, scaling, translation } from '../style/transforms.ts';
import type { Size } from '../style/values.ts';
import type { Builder } from '../tree/building.ts';
import { unitsOf } from '../tree/clips.ts';
import { boxAt, determinantOf, hasArea, type Item, sizeOf } from '../tree/item.ts';
import { lengthsOf } from '../tree/lengths.ts';
import { fit, readViewBox } from '../tree/page.ts';
import { blend, clip, isolate, move } from './compositing.ts';
import { checkSize, type Draft, groupDraft, isFlat, isShape } from './drafts.ts';
import { boxRegion, cut, holds, type Region } from './regions.ts';
import { templatesOf, transformIn, withTemplates } from './templates.ts';

/** The most columns or rows of a `repeat` that has an end. */
const MAX_COUNT = 999_999;

/** The tiles that a shape needs. */
interface Lattice {
  /** The one at the top left. */
  readonly tile: Region;
  readonly spacing: Size;
  readonly count: Size;
  /** Around them all. */
  readonly box: Bounds;
}

/** A pattern within a region of the scene, into which `matrix` takes the shape `item`. `paint` draws one tile. */
export function patternDrafts(
  builder: Builder,
  own: Element,
  { item, matrix, region }: { item: Item; matrix: Matrix; region: Region },
  paint: (tile: Item, matrix: Matrix) => readonly Draft[],
): readonly Draft[] {
  const { styles, report } = builder;
  const element = withTemplates(templatesOf(builder, own));
  const { patternUnits = 'objectBoundingBox', patternContentUnits } = element.attributes;
  const style = styles.of(element.children[0]?.parent ?? own);
  const place = { element, style, viewport: item.viewport, id: item.id };
  const length = lengthsOf(
    patternUnits === 'objectBoundingBox' ? { ...place, viewport: [1, 1] } : place,
    report,
  );
  const [x, y, width, height] = ['x', 'y', 'width', 'height'].map((name) => length(name) ?? 0);
  const area = mapBox(unitsOf(item, patternUnits), boxAt(x, y, width, height));
  const toScene = multiply(matrix, transformIn(builder, place, 'patternTransform'));
  if (!(width > 0 && height > 0) || !hasArea(area) || determinantOf(toScene) === 0) return [];

  // Tiles are built upright and at their size in the scene. Any turn or skew goes to a group around them.
  const isUpright = toScene[1] === 0 && toScene[2] === 0;
  const upright = isUpright ? toScene : scaling(Math.sqrt(Math.abs(determinantOf(toScene))));
  const turn = toMapping(isUpright ? IDENTITY : multiply(toScene, toMapping(upright).inverse));
  const home = mapBox(upright, area);
  const lattice = latticeOver(mapBox(turn.inverse, region.box), home);
  const toFirst = translation(lattice.box[0] - home[0], lattice.box[1] - home[1]);

  const viewBox = readViewBox(element, report);
  const [scaleX, , , scaleY] = unitsOf(item, patternContentUnits);
  const inner = viewBox
    ? fit(element, viewBox, area)
    : compose(translation(area[0], area[1]), scaling(scaleX, scaleY));
  const tile = builder.enter(own, () => {
    const children = builder.buildChildren(viewBox ? { ...place, viewport: sizeOf(viewBox) } : place);
    return paint({ ...place, style: inherit(style), matrix: inner, children }, multiply(toFirst, upright));
  });
  const tiles = repeatTile(isolate(tile ?? []), lattice, report);
  if (!tiles)
    report.warn(own, `it is left out, since it needs more than ${MAX_TILES.toLocaleString('en')} copies`);
  return clip(move(tiles ?? [], turn.forward), region);
}

function latticeOver(box: Bounds, home: Bounds): Lattice {
  const spacing = sizeOf(home);
  // A tile that fits its shape exactly must not get neighbours by rounding.
  const indexAt = (side: number) => (box[side] - home[side % 2]) / spacing[side % 2];
  const [left, top] = [0, 1].map((side) => Math.floor(indexAt(side) + 1e-6));
  const [right, bottom] = [2, 3].map((side) => Math.ceil(indexAt(side) - 1e-6));
  const count = [Math.max(right - left, 1), Math.max(bottom - top, 1)] as const;
  const [x, y] = [home[0] + left * spacing[0], home[1] + top * spacing[1]];
  const tile = boxRegion(boxAt(x, y, ...spacing));
  return { tile, spacing, count, box: boxAt(x, y, count[0] * spacing[0], count[1] * spacing[1]) };
}

/** Undefined if that takes too many copies. */
function repeatTile(
  drafts: readonly Draft[],
  lattice: Lattice,
  report: Report,
): readonly Draft[] | undefined {
  const { tile, spacing, count } = lattice;
  const [columns, rows] = count;
  if (columns * rows === 1 || drafts.length === 0) return clip(drafts, tile);
  if (!(Math.max(columns, rows) <= MAX_COUNT)) return undefined;
  const repeated = repeatEach(drafts, lattice);
  if (repeated || columns * rows > MAX_TILES) return repeated;
  report.spend('elements', columns * rows * checkSize(drafts));
  // Added up, the shares that two tiles have of a pixel between them make it whole.
  const one = clip(drafts, tile);
  const copies = Array.from({ length: columns * rows }, (_, at) =>
    blend(move(one, translation((at % columns) * spacing[0], Math.floor(at / columns) * spacing[1])), 'add'),
  );
  return isolate(copies.flat());
}

/** Repeats each shape as one field, whose cost is the same for any number of tiles. Undefined if paint must be copied too. */
function repeatEach(drafts: readonly Draft[], lattice: Lattice): Draft[] | undefined {
  const { tile, spacing, count, box } = lattice;
  function repeated(region: Region): Region {
    const shift = [0, 1].map((axis) => ((count[axis] - 1) * spacing[axis]) / 2) as [number, number];
    return { field: translate(repeat(cut(region, tile).field, { spacing, count }), shift), box };
  }
  function repeatOne(draft: Draft): Draft | undefined {
    if (isShape(draft)) {
      const { ink, region } = draft;
      const fillsTile = holds(region, tile.box);
      if (isFlat(ink)) return { ...draft, region: fillsTile ? boxRegion(box) : repeated(region) };
      const isTile =
        ink.type === 'image' &&
        fillsTile &&
        spacing.every((side, axis) => Math.abs((ink.size as Size)[axis] / side - 1) < 1e-4);
      return isTile
        ? { ...draft, region: boxRegion(box), ink: { ...ink, size: spacing, wrap: 'repeat' } }
        : undefined;
    }
    if (draft.blur || draft.matrix) return undefined;
    const [children, ofMask] = [draft.children, draft.mask?.drafts ?? []].map((some) =>
      repeatEach(some, lattice),
    );
    if (!children || !ofMask) return undefined;
    const mask = draft.mask && { ...draft.mask, drafts: ofMask };
    return groupDraft(children, { ...draft, mask, clip: draft.clip && repeated(draft.clip) });
  }
  const all = drafts.map(repeatOne);
  return all.every((draft) => draft !== undefined) ? all : undefined;
}
