import { contour } from '@isofield/contour';
import { exportShader } from '@isofield/engines';
import { evaluate } from '@isofield/field';
import { digit } from '@isofield/kit/digit';
import { fromPath } from '@isofield/path';
import { rasterizeAsync } from '@isofield/raster';
import { toWGSL } from '@isofield/wgsl';
import { pair } from './pair.js';

const width = 1000;
const { data } = await rasterizeAsync(pair, { width, height: 500, bounds: [-50, -25, 50, 25] });
const pixel = (x) => [...data.subarray(4 * (250 * width + x)).subarray(0, 4)];

console.log(
  JSON.stringify({
    distance: evaluate(pair, 50, 0),
    pathDistance: evaluate(fromPath('M0 0H10V10H0Z'), 5, 5),
    // The waist of an 8 is inside.
    hasWaist: evaluate(digit({ value: 8 }), 0, -1) < 0,
    left: pixel(250),
    right: pixel(750),
    loops: contour(pair, { tolerance: 0.1 }).length,
    wgsl: toWGSL(pair, { name: 'pair' }).code,
    glsl: Object.values(exportShader(pair, { target: 'glsl' }).files).join(''),
  }),
);
