import { fract, mix, smoothstep, type Vec3, type Vec4 } from '../scalar.ts';

const INSIDE_R = 0.054;
const INSIDE_G = 0.45;
const INSIDE_B = 0.819;
const GREY = 0.25;
const BANDS = 25;

/** The distance view's own colours. */
export const DISTANCE_COLORS = {
  inside: [INSIDE_R, INSIDE_G, INSIDE_B, 1],
  outside: [GREY, GREY, GREY, 1],
  edge: [1, 1, 1, 1],
} as const;

const banded: Vec4 = [0, 0, 0, 0];

/**
 * The distance view in any premultiplied colours, for shapes about `scale` across. A `spacing` of 0 gives 25 bands
 * to that scale.
 * @kernel
 * @vector inside insideR insideG insideB insideA
 * @vector outside outsideR outsideG outsideB outsideA
 * @vector edge edgeR edgeG edgeB edgeA
 */
export function paintDistanceBands(
  value: number,
  scale: number,
  spacing: number,
  insideR: number,
  insideG: number,
  insideB: number,
  insideA: number,
  outsideR: number,
  outsideG: number,
  outsideB: number,
  outsideA: number,
  edgeR: number,
  edgeG: number,
  edgeB: number,
  edgeA: number,
  out: Vec4,
): void {
  const depth = Math.abs(value / scale);
  const phase = fract(value / (spacing > 0 ? spacing : scale / BANDS));
  const band = 0.8 + 0.2 * smoothstep(0.35, 0.45, Math.abs(phase - 0.5));
  const shade = (1 - Math.exp(-6 * depth)) * band;
  const onEdge = 1 - smoothstep(0, 0.005, depth);
  const isOutside = value > 0;
  out[0] = mix((isOutside ? outsideR : insideR) * shade, edgeR, onEdge);
  out[1] = mix((isOutside ? outsideG : insideG) * shade, edgeG, onEdge);
  out[2] = mix((isOutside ? outsideB : insideB) * shade, edgeB, onEdge);
  out[3] = mix(isOutside ? outsideA : insideA, edgeA, onEdge);
}

/**
 * The distance view: blue inside and grey outside, darker toward a white edge, with a band every 0.04.
 * The scheme is Benjamin Salmon's, for shapes about one unit across.
 * @kernel
 */
export function paintDistance(value: number, out: Vec3): void {
  paintDistanceBands(value, 1, 0, INSIDE_R, INSIDE_G, INSIDE_B, 1, GREY, GREY, GREY, 1, 1, 1, 1, 1, banded);
  out[0] = banded[0];
  out[1] = banded[1];
  out[2] = banded[2];
}
