// How much of a pixel a field covers. Where the renderers have a derivative of each kernel, an exported shader takes
// differences within the pixel, and only near an edge. That keeps its code as short as the field's own.
import type { Block } from './block.ts';
import type { Program } from './program.ts';
import type { Subject } from './subjects.ts';
import { isZero, op, type Scalar, type Scalars, toScalar } from './values.ts';

/** `edgeOffset` takes this many samples: those for the slope, two probes, and two that few pixels need. */
const SAMPLES = 9;
const FIRST_PROBE = 5;
const FIRST_SEARCH = 7;

/** How far apart samples are taken for a slope, in pixels. */
const STRIDE = 1 / 32;

/** A stride shorter than this share of the scene's size would show the rounding of an f32. */
const LEAST_STRIDE = 1e-4;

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
function edgeFunction(program: Program, { name: field, anchored, lipschitz }: Subject): string {
  const doc = `The slope of ${field} from pixel to pixel, then its values half a pixel down the slope and up it.`;
  const least = Number((LEAST_STRIDE * Math.max(...program.bounds.map(Math.abs))).toPrecision(1));
  return program.once(field, 'edge', () =>
    program.define(`${field}Edge`, doc, { p: 2, pixel: 4, middle: 1 }, (block, point, pixel, middle) => {
      const stride = block.define(
        'stride',
        op('max', STRIDE, op('divide', least, program.call('pixelSize', pixel))),
      );
      const steepest = block.define(
        'steepest',
        op('multiply', program.call('pixelSize', pixel), Math.min(lipschitz, 1e6)),
      );
      const edge = block.start('edge', [0, 0, 0, 0].map(toScalar));
      const found = block.start('found', [0, 0].map(toScalar));
      const seen = [...middle, ...edge.slice(0, 3)];
      const count = op('choose', program.call('needsSearch', seen, edge[3]), SAMPLES, FIRST_SEARCH);
      block.loop('i', { count, most: SAMPLES }, (inner, index) => {
        const offset = inner.call('offset', 'edgeOffset', index, stride, seen);
        const there = inner.call('q', 'pixelsAway', point, pixel, offset);
        const anchor = point.map((along, axis) =>
          op('choose', op('less', index, FIRST_PROBE), along, there[axis]),
        );
        const value = anchored ? inner.call('d', anchored, there, anchor) : inner.call('d', field, there);
        inner.assign(edge, program.call('edgeSample', index, stride, steepest, value, edge));
        inner.when(op('greaterOrEqual', index, FIRST_SEARCH), (late) =>
          late.assign(found, [value[0], found[0]]),
        );
      });
      return [...edge.slice(0, 2), ...block.call('inward', 'searchedInward', seen, found), edge[3]];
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
  const { program } = block;
  const { name, lipschitz } = subject;
  const zero = toScalar(0);
  const { lengths, pixels, softness } = given ?? {
    lengths: [zero, zero],
    pixels: [zero, zero],
    softness: zero,
  };
  const [isSimple, hasPixels] = [[...lengths, ...pixels, softness].every(isZero), !pixels.every(isZero)];
  const [value] = block.call('d', name, point);
  const measured = program.call(edgeFunction(program, subject), point, pixel, value);

  let edge: Scalars;
  if (needsSlope || hasPixels || lipschitz === Infinity) {
    edge = block.define('edge', measured);
  } else {
    const [size] = block.call('size', 'pixelSize', pixel);
    const steepest = op('multiply', size, lipschitz);
    const isNear = isSimple
      ? op('less', op('abs', value), steepest)
      : program.call('strokeNeedsProbes', value, steepest, steepest, lengths, softness);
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
