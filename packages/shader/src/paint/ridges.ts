import { type PaintStep, STEP_KINDS } from '@isofield/scene/internal/paint';
import type { Block, Shader } from '../code/shader.ts';
import { op, type Scalars, toScalar, zeros } from '../code/values.ts';
import type { Coverage, Site } from './coverage.ts';
import { readNumbers } from './numbers.ts';
import type { Subject } from './subjects.ts';

/** One loop takes all probes, since a driver copies the field's code to each place that calls it. */
function ridgeFunction(shader: Shader, { name: field }: Subject): string {
  const doc = `The slope of ${field} beyond a ridge that crosses the pixel, then that side's share of the pixel.`;
  return shader.once(field, 'ridge', () =>
    shader.define(`${field}Ridge`, doc, { p: 2, pixel: 4, middle: 3 }, (block, point, pixel, middle) => {
      const probes = block.start('probes', zeros(4));
      block.loop('i', { count: toScalar(4), most: 4 }, (inner, index) => {
        const offset = inner.call('offset', 'ridgeOffset', index);
        const [value] = inner.call('d', field, inner.call('q', 'pixelsAway', point, pixel, offset));
        inner.assign(probes, [...probes.slice(1), value]);
      });
      return shader.call('findRidge', middle, probes);
    }),
  );
}

/** The registers for the far side of a ridge, on the slopes that some steps paint. */
export function writeRidge(
  block: Block,
  subject: Subject,
  site: Site,
  { value, slope, levels }: Coverage,
  steps: readonly PaintStep[],
): { farSlope: Scalars; farShare: Scalars } {
  const { shader } = block;
  const { point, pixel } = site;
  // A pass's own `inside` may be a bound that only a CPU can work out.
  const widths = steps.flatMap(({ kind, numbers }) =>
    STEP_KINDS[kind].reads?.includes('farSlope') ? numbers.width : [],
  );
  const inside = op(
    'subtract',
    readNumbers(block, widths, site).reduce((a, b) => op('max', a, b)),
    levels[0],
  );
  const ridge = block.start('ridge', [...slope, toScalar(0)]);
  const isSloping = shader.call('mayHaveRidge', value, slope, inside);
  block.when(isSloping, (sloping) =>
    sloping.assign(ridge, shader.call(ridgeFunction(shader, subject), point, pixel, value, slope)),
  );
  return { farSlope: ridge.slice(0, 2), farShare: [ridge[2]] };
}
