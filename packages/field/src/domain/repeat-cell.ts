// A grid is the union of a few copies that follow the point about: a window of the cells nearest to it.
// Along each axis, with cell numbers counted from the middle of the grid:
//   center   the middle of the field's own bounds
//   phase    0 or ½: the window's middle sits at whole numbers plus this
//   limit    how far the window's middle may go either way
//   shift    where this copy is in the window
import { type Bounds, isEmpty } from '../bounds/box.ts';
import { WarpEvaluator } from '../evaluation/warp.ts';
import { clamp, FAR, fract, hypot, type Vec2 } from '../scalar.ts';
import type { Copies, WarpDefinition } from '../tree/definition.ts';
import type { Option } from '../tree/option.ts';

/**
 * The cell that the middle of the window is at.
 * @kernel
 */
export function windowAt(x: number, spacing: number, center: number, phase: number, limit: number): number {
  return spacing > 0 ? clamp(Math.floor((x - center) / spacing - phase + 0.5) + phase, -limit, limit) : 0;
}

function intoCell(x: number, spacing: number, cell: number, mirrored: number): number {
  const local = x - cell * spacing;
  return mirrored > 0 && fract(cell / 2) >= 0.5 ? -local : local;
}

/**
 * A point as one copy of a repeated field sees it.
 * @kernel
 * @vector p x y
 * @vector spacing spacingX spacingY
 * @vector center centerX centerY
 * @vector phase phaseX phaseY
 * @vector limit limitX limitY
 * @vector shift shiftX shiftY
 */
export function repeatCell(
  x: number,
  y: number,
  spacingX: number,
  spacingY: number,
  centerX: number,
  centerY: number,
  phaseX: number,
  phaseY: number,
  limitX: number,
  limitY: number,
  shiftX: number,
  shiftY: number,
  mirrored: number,
  out: Vec2,
): void {
  out[0] = intoCell(x, spacingX, windowAt(x, spacingX, centerX, phaseX, limitX) + shiftX, mirrored);
  out[1] = intoCell(y, spacingY, windowAt(y, spacingY, centerY, phaseY, limitY) + shiftY, mirrored);
}

/** The most that a copy's view of a point can differ from its view of another within `reach`, along one axis. */
function jumpNear(
  x: number,
  reach: number,
  spacing: number,
  center: number,
  phase: number,
  limit: number,
  shift: number,
  mirrored: number,
): number {
  const first = windowAt(x - reach, spacing, center, phase, limit);
  const last = windowAt(x + reach, spacing, center, phase, limit);
  if (first === last) return 0;
  const local = x - (windowAt(x, spacing, center, phase, limit) + shift) * spacing;
  return spacing + (mirrored > 0 ? 2 * Math.abs(local) : 0);
}

/**
 * A copy moves rigidly, except where it jumps to the next cell.
 * @kernel
 */
export function repeatCellSpread(
  x: number,
  y: number,
  reach: number,
  spacingX: number,
  spacingY: number,
  centerX: number,
  centerY: number,
  phaseX: number,
  phaseY: number,
  limitX: number,
  limitY: number,
  shiftX: number,
  shiftY: number,
  mirrored: number,
): number {
  const jumpX = jumpNear(x, reach, spacingX, centerX, phaseX, limitX, shiftX, mirrored);
  const jumpY = jumpNear(y, reach, spacingY, centerY, phaseY, limitY, shiftY, mirrored);
  return reach + hypot(jumpX, jumpY);
}

/** The options of one axis. */
const along = (axis: number, options: number[]) => options.filter((_, index) => index % 2 === axis);

/** A box cut into those in which the window stays put, or nothing if it moves more than once along an axis. */
export function windowsIn(box: Bounds, options: number[]): Bounds[] | undefined {
  const [across, down] = [0, 1].map((axis) => {
    const [spacing, center, phase, limit] = along(axis, options);
    const [low, high] = [box[axis], box[axis + 2]];
    const [first, last] = [low, high].map((end) => windowAt(end, spacing, center, phase, limit));
    const cut = clamp(center + (first + 0.5) * spacing, low, high);
    return last === first ? [low, high] : last === first + 1 ? [low, cut, high] : undefined;
  });
  if (!across || !down) return undefined;
  return across
    .slice(1)
    .flatMap((right, column) =>
      down.slice(1).map((bottom, row): Bounds => [across[column], down[row], right, bottom]),
    );
}

/** For each axis, −1 if a copy is flipped at a point, and otherwise 1. */
export function flipsAt(x: number, y: number, options: number[]): number[] {
  return [x, y].map((place, axis) => {
    const [spacing, center, phase, limit, shift] = along(axis, options);
    return intoCell(1, 0, windowAt(place, spacing, center, phase, limit) + shift, options[10]);
  });
}

/** How far a copy reaches from its cell, either way round if it may be flipped. */
function sideOf(box: Bounds, axis: number, sign: number, mirrored: number): number {
  return mirrored > 0 ? sign * Math.max(-box[axis], box[axis + 2]) : box[sign > 0 ? axis + 2 : axis];
}

/** It takes the options of the window's first copy, whose shift says how far the grid goes beyond `limit`. */
function copies(box: Bounds, view: Bounds, ...options: number[]): Copies {
  const mirrored = options[10];
  const [columns, rows] = [0, 1].map((axis) => {
    const [spacing, , phase, limit, shift] = along(axis, options);
    if (spacing === 0) return { spacing, first: 0, count: 1 };
    const offset = phase + shift;
    const cellAt = (side: number, sign: number) =>
      (side - sideOf(box, axis, sign, mirrored)) / spacing - offset;
    const first = Math.max(Math.ceil(cellAt(view[axis], 1)) + offset, shift - limit);
    const last = Math.min(Math.floor(cellAt(view[axis + 2], -1)) + offset, limit - shift);
    return { spacing, first, count: isEmpty(box) ? 0 : Math.max(last - first + 1, 0) };
  });
  return {
    count: columns.count * rows.count,
    at(index) {
      const [column, row] = [
        columns.first + (index % columns.count),
        rows.first + Math.floor(index / columns.count),
      ];
      const [flipX, flipY] = [column, row].map((cell) => intoCell(1, 0, cell, mirrored));
      return { matrix: [flipX, 0, 0, flipY, column * columns.spacing, row * rows.spacing] };
    },
  };
}

const pair = (unit: Option['unit']): Option => ({ default: [0, 0], unit, help: 'For each axis.' });

function declare(): WarpDefinition {
  return {
    type: 'warp',
    evaluator: WarpEvaluator,
    name: 'repeatCell',
    help: 'A part of repeat.',
    options: {
      spacing: pair('length'),
      center: pair('length'),
      phase: pair('count'),
      limit: pair('count'),
      shift: pair('count'),
      mirrored: { default: 0, unit: 'count', help: '1 to flip every other cell.' },
    },
    kernel: repeatCell,
    spread: repeatCellSpread,
    bounds(box: Bounds, ...options: number[]) {
      const side = (axis: number, sign: number) => {
        const [spacing, , , limit, shift] = along(axis, options);
        return limit >= FAR
          ? sign * Infinity
          : sideOf(box, axis, sign, options[10]) + (shift + sign * limit) * spacing;
      };
      return [side(0, -1), side(1, -1), side(0, 1), side(1, 1)];
    },
    copies,
    period(...options) {
      const [x, y] = [0, 1].map((axis) => {
        const [spacing, , , limit] = along(axis, options);
        return limit >= FAR ? spacing * (options[10] > 0 ? 2 : 1) : 0;
      });
      return [x, y];
    },
  };
}

export const repeatCellDefinition = /* @__PURE__ */ declare();
