// `feMorphology` grows or shrinks a shape by a rectangle, not by a disc. That is a sweep along each of its sides in turn.
import type { Contour, Vec2 } from '@isofield/field';
import { type Area, areaOfBox, type Edge, edgesOf, mapArea } from '@isofield/field/internal/outlines';
import { areas } from '../../areas.ts';
import { areaOfField } from '../../ink/field-area.ts';
import { type Draft, isSameInk, isSoft, shapeDraft, shapesIn } from '../paint/drafts.ts';
import { type Region, regionOf } from '../paint/regions.ts';
import { stencilOf } from '../paint/stencils.ts';
import { rotation } from '../style/transforms.ts';
import { mapShapes } from './colors.ts';

/** Grows or shrinks a picture by the parallelogram that reaches each of `sides` both ways. `warn` hears if that is not exact. */
export function morph(
  drafts: readonly Draft[],
  sides: readonly Vec2[],
  grows: boolean,
  warn: () => void,
): readonly Draft[] {
  function changed({ field, box }: Region): Region {
    const area = sides.reduce((own, side) => sweep(own, side, grows), areaOfField(field, areaOfBox(box)));
    return regionOf([...area]);
  }
  const shapes = shapesIn(drafts);
  const isOneInk = shapes.length > 0 && shapes.every(({ ink }) => isSameInk(ink, shapes[0].ink));
  const whole = isOneInk && stencilOf({ drafts, mode: 'alpha' });
  if (whole) return [shapeDraft(changed(whole), shapes[0].ink)];
  if (shapes.length > 1 || drafts.some(isSoft)) warn();
  return mapShapes(drafts, (shape) => ({ ...shape, region: changed(shape.region) }));
}

/** Adds or removes the band that an area's edge sweeps as it slides both ways along a vector. */
function sweep(area: Area, [x, y]: Vec2, grows: boolean): Area {
  const reach = Math.hypot(x, y);
  if (reach === 0) return area;
  const angle = Math.atan2(y, x);
  const level = mapArea(rotation(-angle), area) as Area;
  const band = areas.uniteAll(level.flatMap(slopesOf), (slope) => [bandOf(slope, reach)]);
  return mapArea(rotation(angle), grows ? areas.unite(level, band) : areas.subtract(level, band)) as Area;
}

/** A loop's edges in runs that only rise or only fall, each from its top down. Level edges sweep no area. */
function slopesOf(loop: Contour): Edge[][] {
  const slopes: Edge[][] = [];
  const wayOf = ({ startY, endY }: Edge) => Math.sign(endY - startY);
  for (const edge of edgesOf([loop])) {
    const last = slopes.at(-1);
    if (last && wayOf(last[0]) === wayOf(edge)) last.push(edge);
    else slopes.push([edge]);
  }
  return slopes
    .filter(([first]) => wayOf(first) !== 0)
    .map((slope) => (wayOf(slope[0]) > 0 ? slope : slope.map((edge) => edge.reversed()).reverse()));
}

/** Down the slope's copy on the right, and back up that on the left. */
function bandOf(slope: readonly Edge[], reach: number): Contour {
  const path = [[slope[0].startX, slope[0].startY], ...slope.map(({ endX, endY }) => [endX, endY])];
  const shifted = (by: number) => path.map(([x, y]): Vec2 => [x + by, y]);
  const bulges = slope.map(({ bulge }) => bulge);
  return {
    points: [...shifted(reach), ...shifted(-reach).reverse()],
    bulges: [...bulges, 0, ...bulges.map((bulge) => -bulge).reverse(), 0],
    closed: true,
  };
}
