// Every kind of statement, under names that WGSL, the renderer or toWGSL's prefix have a use for.
import { clamp, fract, mix, smoothstep } from '@isofield/field/internal/geometry';

type U32 = number;
type Vec2 = [number, number];

const vec2f: Vec2 = [0, 0];
const größe = 0.25;

function sdCircle(x: number, y: number, out: Vec2): void {
  out[0] = Math.abs(x);
  out[1] = y;
  if (y < 0) out[1] = -y;
}

function squared(cell: U32, flips: boolean): number {
  const mixed = Math.imul(cell ^ (cell >>> 15), 0x2c1b3c6d);
  return flips ? (mixed >>> 8) / 2 ** 24 : 0;
}

function $(leaves: number): number {
  for (let loop = 8; loop > 0; loop -= 2) if (leaves > loop) return loop;
  return leaves;
}

const _ = (fn: number) => (fn + 1) ** 2;

export function shapeKernel(x: number, y: number, sizeX: number, sizeY: number): number {
  sdCircle(x, y, vec2f);
  const shape_squared = _(größe);
  let min = 1000;
  for (let i = 0; i < 8; i++) {
    if (i === 1) continue;
    if (i > 3) break;
    x = vec2f[0] - i * sizeX;
    min = Math.min(min, Math.hypot(x, vec2f[1] - sizeY * squared(i + 1, i !== 2)));
  }
  return min - $(sizeX) - mix(shape_squared, clamp(sizeY, 0, 3), smoothstep(0, 1, fract(sizeX / 8)));
}
