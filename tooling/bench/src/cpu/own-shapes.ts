import { compileKernel } from '@isofield/compiler';
import { box, circle, type Field, instances, smoothUnion } from '@isofield/field';
import { defineShape } from '@isofield/field/custom';
import { rasterize, sample } from '@isofield/raster';
import { layer, scene, type Viewport } from '@isofield/scene';
import { checkPixels, checkSamePicture } from '../check.ts';
import { scatterBlobs } from '../scenes.ts';
import type { Row, Trial } from './rows.ts';

/** Four octaves of value noise, less a level. */
const NOISE = `
type U32 = number;
function corner(column: number, row: number): number {
  const cell: U32 = Math.imul(column, 0x27d4eb2d) ^ Math.imul(row, 0x165667b1);
  return (Math.imul(cell ^ (cell >>> 15), 0x2c1b3c6d) >>> 8) / 2 ** 24;
}
function octave(x: number, y: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const across = smoothstep(0, 1, x - column);
  const upper = mix(corner(column, row), corner(column + 1, row), across);
  const lower = mix(corner(column, row + 1), corner(column + 1, row + 1), across);
  return mix(upper, lower, smoothstep(0, 1, y - row));
}
export function noise(x: number, y: number, size: number): number {
  let sum = 0;
  let wavelength = size;
  for (let index = 0; index < 4; index++) {
    sum += wavelength * (octave(x / wavelength, y / wavelength) - 0.6);
    wavelength /= 2;
  }
  return sum;
}`;

/** `length` is how the kernel spells a point's distance from the origin. It declares nothing. */
function circles(count: number, side: number, length: string): Trial {
  const dot = defineShape(compileKernel(`(x, y, radius) => ${length} - radius`), { name: 'dot' });
  const { centers: center, radii: radius, k } = scatterBlobs(count, count, side, side);
  const own = smoothUnion([instances(dot, { center, radius })], k);
  const builtIn = smoothUnion([instances(circle, { center, radius })], k);
  const viewport: Viewport = { width: side, height: side, bounds: [0, 0, side, side] };
  const into = new Uint8ClampedArray(4 * side * side);
  return {
    run: () => rasterize(own, viewport, { into }),
    check(seconds) {
      const image = rasterize(own, viewport);
      checkSamePicture(image, rasterize(builtIn, viewport));
      return checkPixels(builtIn, viewport, seconds, sample(own, viewport), image);
    },
    baseline: { run: () => rasterize(builtIn, viewport, { into }), scale: 1 },
  };
}

/** Twelve panels with strokes and glows. */
function hud(clip?: Field) {
  const panels = Array.from({ length: 12 }, (_, index) =>
    box({ center: [160 + 320 * (index % 4), 120 + 240 * (index >> 2)], size: [280, 200], cornerRadius: 16 }),
  );
  const paint = { fill: 'teal', stroke: { color: 'white', width: 3 }, glow: { color: 'cyan', radius: 12 } };
  return scene(panels.map((panel) => layer(panel, { ...paint, clip })));
}

function dissolving(side: number): Trial {
  const clip = defineShape(compileKernel(NOISE))({ size: 64 });
  const [clipped, whole] = [hud(clip), hud()];
  const bounds = [0, 0, 1280, 720] as const;
  const viewport = { width: 1.25 * side, height: Math.round((1.25 * side * 720) / 1280), bounds };
  const small = { width: 80, height: 45, bounds };
  return {
    run: () => rasterize(clipped, viewport),
    check(seconds) {
      checkSamePicture(rasterize(clipped, small), rasterize(clipped, small, { backend: 'javascript' }));
      return checkPixels(clip, viewport, seconds, sample(clip, viewport));
    },
    baseline: { run: () => rasterize(whole, viewport), scale: 1 },
  };
}

/** Users' own kernels: against the built-in circle, and as the clip of a HUD against the same with none. */
export function ownShapeRows(side: number, scaled: (count: number) => number): Row[] {
  return [
    {
      name: `own kernel: ${scaled(200)} circles`,
      target: 1 / 1.3,
      build: () => circles(scaled(200), side / 2, 'hypot(x, y)'),
    },
    {
      name: 'own kernel: the same with sqrt',
      build: () => circles(scaled(200), side / 2, 'Math.sqrt(x * x + y * y)'),
    },
    { name: 'own kernel: noise as a clip', build: () => dissolving(side) },
  ];
}
