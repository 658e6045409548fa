import { fract, mix, smoothstep, type Vec3 } from '../scalar.ts';

/**
 * The distance view: blue inside and grey outside, darker toward a white edge, with a band every 0.04.
 * The scheme is Benjamin Salmon's, for shapes about one unit across.
 * @kernel
 */
export function paintDistance(value: number, out: Vec3): void {
  const depth = Math.abs(value);
  const shade = 1 - Math.exp(-6 * depth);
  const band = 0.8 + 0.2 * smoothstep(0.35, 0.45, Math.abs(fract(25 * value) - 0.5));
  const edge = 1 - smoothstep(0, 0.005, depth);
  const isOutside = value > 0;
  out[0] = mix((isOutside ? 0.25 : 0.054) * shade * band, 1, edge);
  out[1] = mix((isOutside ? 0.25 : 0.45) * shade * band, 1, edge);
  out[2] = mix((isOutside ? 0.25 : 0.819) * shade * band, 1, edge);
}
