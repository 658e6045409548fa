// How much of a pixel a field covers. As in the renderers, that follows from the field's value, its compiled derivative,
// and probes to both sides of the edge. Only a pixel near an edge needs more than the value.
import type { Block, Shader } from '../code/shader.ts';
import { isZero, op, type Scalar, type Scalars, toScalar, zeros } from '../code/values.ts';
import type { Subject } from './subjects.ts';

/** `edgeOffset` takes two probes, and two more samples that few pixels need. */
const PROBES = 2;
const SAMPLES = 4;

/** Where a field is painted. `pixel` is how the point changes from one pixel to the next. */
export interface Site {
  readonly point: Scalars;
  readonly pixel: Scalars;
}

/** The levels that a pass paints between, as `PassPlan` has them. */
export interface Levels {
  readonly lengths: Scalars;
  readonly pixels: Scalars;
  readonly softness: Scalar;
}

export interface Coverage {
  readonly value: Scalar;
  readonly slope: Scalars;
  readonly levels: Scalars;
  /** How much of the pixel is within the inner level, the edge and the outer level. */
  readonly bands: Scalars;
}

/** One loop takes all samples, since a driver copies the field's code to each place that calls it. */
function edgeFunction(shader: Shader, { name: field, derivative, hasFormula }: Subject): string {
  const doc = `The slope of ${field} from pixel to pixel, then its values half a pixel down the slope and up it.`;
  return shader.once(field, 'edge', () =>
    shader.define(`${field}Edge`, doc, { p: 2, pixel: 4, middle: 1 }, (block, point, pixel, middle) => {
      const slope = block.call('slope', 'pixelSlope', block.call('d', derivative, point).slice(1), pixel);
      const [probes, found] = [block.start('probes', zeros(2)), block.start('found', zeros(2))];
      const [sign] = hasFormula ? block.start('sign', [toScalar(1)]) : [];
      const signed = (values: Scalars) =>
        sign ? values.map((value) => op('multiply', sign, value)) : values;
      const seen = [...signed([...middle, ...slope]), probes[0]];
      const count = op('choose', shader.call('needsSearch', seen, probes[1]), SAMPLES, PROBES);
      block.loop('i', { count, most: SAMPLES }, (inner, index) => {
        const offset = inner.call('offset', 'edgeOffset', index, seen);
        const [value] = inner.call('d', field, inner.call('q', 'pixelsAway', point, pixel, offset));
        inner.when(op('less', index, PROBES), (early) => early.assign(probes, [probes[1], value]));
        inner.when(op('greaterOrEqual', index, PROBES), (late) => late.assign(found, [found[1], value]));
        if (!sign) return;
        inner.when(op('equal', index, PROBES - 1), (probed) => {
          probed.assign(probes, probed.call('sides', 'probesPastPole', middle, slope, probes));
          probed.assign([sign], probed.call('gap', 'searchSign', middle, slope, probes[1]));
          probed.assign(probes, probed.call('turned', 'signedProbes', sign, probes));
        });
      });
      const searched = [...block.call('inward', 'searchedInward', seen, signed(found)), probes[1]];
      return [...slope, ...(sign ? block.call('sides', 'signedProbes', sign, searched) : searched)];
    }),
  );
}

/** Without `needsSlope`, the slope is true only near a level. Elsewhere any slope of about its size gives the same. */
export function writeCoverage(
  block: Block,
  subject: Subject,
  { point, pixel }: Site,
  given?: Levels,
  needsSlope = false,
): Coverage {
  const { shader } = block;
  const { name, lipschitz } = subject;
  const zero = toScalar(0);
  const { lengths, pixels, softness } = given ?? {
    lengths: [zero, zero],
    pixels: [zero, zero],
    softness: zero,
  };
  const [isSimple, hasPixels] = [[...lengths, ...pixels, softness].every(isZero), !pixels.every(isZero)];
  const [value] = block.call('d', name, point);
  const measured = shader.call(edgeFunction(shader, subject), point, pixel, value);

  let edge: Scalars;
  if (needsSlope || hasPixels || lipschitz === Infinity) {
    edge = block.define('edge', measured);
  } else {
    const [size] = block.call('size', 'pixelSize', pixel);
    const steepest = op('multiply', size, lipschitz);
    const isNear = isSimple
      ? op('less', op('abs', value), steepest)
      : shader.call('strokeNeedsProbes', value, steepest, steepest, lengths, softness);
    edge = block.start('edge', [size, zero, value, value]);
    block.when(isNear, (near) => near.assign(edge, measured));
  }

  const slope = edge.slice(0, 2);
  const levels = hasPixels ? block.call('levels', 'strokeLevels', slope, lengths, pixels) : lengths;
  const bands = isSimple
    ? Array(3).fill(block.call('coverage', 'probedCoverage', value, edge)[0])
    : block.call('coverage', 'strokeCoverage', value, edge, levels, softness);
  return { value, slope, levels, bands };
}
