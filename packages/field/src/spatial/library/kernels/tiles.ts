// The patterns whose edges are found by a distance within a tile. They blur less truly than stripes do, so they
// reach their means at a pixel of ⅔ of a tile.
import { maskCrisp } from '../../../paint/masks.ts';
import { clamp, fract, hypot } from '../../../scalar.ts';
import { fadeToMean, inkByRank } from './filtering.ts';
import { noiseWhite } from './random.ts';

const WIDEST_PIXEL = 2 / 3;
const ROOT_3 = 1.7320508075688772;

/** The area that a line cuts off a disc, at some distance from its centre. */
function areaBeyond(radius: number, distance: number): number {
  if (radius <= distance) return 0;
  const halfChord = Math.sqrt((radius - distance) * (radius + distance));
  return radius * radius * Math.atan2(halfChord, distance) - distance * halfChord;
}

/** How much of a unit square a disc about its middle covers. */
function discShare(radius: number): number {
  if (radius >= Math.SQRT1_2) return 1;
  return Math.PI * radius * radius - 4 * areaBeyond(radius, 0.5);
}

/**
 * The distance to the nearest whole point. Its declared slope keeps its interval tight where the nearest changes.
 * @lipschitz 1
 */
function toWholePoint(x: number, y: number): number {
  return hypot(x - Math.round(x), y - Math.round(y));
}

/**
 * A dot at each whole point, of the size that inks the share `tone` of the plane. `pixel` is a pixel's width, or 0.
 * @kernel
 * @vector p x y
 */
export function patternHalftone(x: number, y: number, tone: number, pixel: number): number {
  const mean = clamp(tone, 0, 1);
  const radius = toWholePoint(x, y);
  // Until dots merge, a whole disc's area says the same, and has a far tighter interval.
  if (pixel <= 0)
    return inkByRank(mean < Math.PI / 4 ? Math.PI * radius * radius : discShare(radius), mean, 0);
  const rank = discShare(radius);
  const width = Math.min(pixel, WIDEST_PIXEL);
  // The length of the edge in one tile: that of a dot, or about that of the hole between four.
  const edge = Math.sqrt(Math.min(4 * Math.PI * mean, 20 * (1 - mean)));
  return fadeToMean(inkByRank(rank, mean, width * Math.max(edge, 2 * width)), mean, pixel / WIDEST_PIXEL);
}

/**
 * A dot of some `diameter` at each whole point. `pixel` is a pixel's width, or 0.
 * @kernel
 * @vector p x y
 */
export function patternDots(x: number, y: number, diameter: number, pixel: number): number {
  return patternHalftone(x, y, discShare(Math.max(diameter, 0) / 2), pixel);
}

/**
 * Hexagons in rows, 1 apart from centre to centre, with a `gap` between them. One is on the origin, with a corner
 * at its top. `pixel` is a pixel's width, or 0.
 * @kernel
 * @vector p x y
 */
export function patternHexagons(x: number, y: number, gap: number, pixel: number): number {
  // Mirrored into a box that has the centre of one hexagon at its origin, and of another at the opposite corner.
  const across = Math.abs(x - Math.round(x));
  const down = Math.abs(y - ROOT_3 * Math.round(y / ROOT_3));
  const slanted = across + ROOT_3 * down;
  // The width of the hexagon about the nearer of those that passes through the point.
  const through = Math.min(Math.max(2 * across, slanted), Math.max(1 - 2 * across, 2 - slanted));
  const width = clamp(1 - gap, 0, 1);
  const held = clamp(pixel, 0, WIDEST_PIXEL);
  const blur = Math.min(4 * held * Math.max(width, held), 2);
  return fadeToMean(inkByRank(through * through, width * width, blur), width * width, pixel / WIDEST_PIXEL);
}

/** A line of some width, along the circle of radius ½ about the origin. */
function inkOfArc(x: number, y: number, width: number, pixel: number): number {
  const offArc = hypot(x, y) - 0.5;
  // The hole within a wide line fades once it is smaller than a pixel, or it would never close.
  const hole = maskCrisp(offArc + width / 2, pixel) * (pixel > 1 - width ? (1 - width) / pixel : 1);
  return maskCrisp(offArc - width / 2, pixel) - hole;
}

/**
 * Winding lines of some `width`, from 0 to 1. Each unit square has quarter circles about two opposite corners, picked
 * at random. After Sébastien Truchet and Cyril Stanley Smith. `pixel` is a pixel's width, or 0.
 * @kernel
 * @vector p x y
 */
export function patternTruchet(x: number, y: number, width: number, seed: number, pixel: number): number {
  const held = clamp(width, 0, 1);
  const across = noiseWhite(x, y, seed) < 0.5 ? fract(x) : 1 - fract(x);
  const down = fract(y);
  const ink = inkOfArc(across, down, held, pixel) + inkOfArc(1 - across, 1 - down, held, pixel);
  // Wide lines overlap in a lens at the middle of the square.
  const mean = (Math.PI / 2) * held - 2 * areaBeyond((1 + held) / 2, Math.SQRT1_2);
  return fadeToMean(ink, mean, pixel / WIDEST_PIXEL);
}
