import { differentiate, memberOf } from '@isofield/compiler/internal/passes';
import type { Batch } from '@isofield/compiler/internal/simd';
import type { Kernel } from '@isofield/field/internal/graph';
import { type Primitive, primitives } from '@isofield/field/internal/tree';
import { REGISTER_WIDTHS, STEP_KINDS } from '@isofield/scene/internal/paint';
import { BLOCK, PLANE } from '../src/machine/memory.ts';
import { instantiate } from '../src/machine/templates.ts';

/** The kernels that are run as they are, each with how many planes lie behind each address that it reads. */
const OPERATIONS: Record<string, number[]> = {
  addWeighted: [1, 1],
  boxExtents: [1, 1],
  centralDifference: [1, 1],
  chain: [3, 2, 2],
  colorChange: [4, 4],
  compareOperands: [1, 1, 1, 1, 1],
  copy: [1],
  fill: [],
  fillColor: [],
  flipWhere: [3, 1],
  gridPoints: [1],
  isInside: [1],
  isOffEdge: [3],
  joinColors: [4, 4, 1, 1, 1],
  keepLeast: [3, 3],
  keepMedian: [9],
  findRidge: [3, 4],
  mayHaveRidge: [3],
  ridgePoints: [2],
  lensColor: [4, 3],
  lensTap: [3],
  lensTaps: [3],
  narrowOperands: [1, 1, 1, 1],
  over: [4, 4, 1],
  packColor: [4],
  movePoints: [2],
  placeField: [3],
  placeInGrid: [2],
  probedCoverage: [3, 1, 1],
  probePoints: [2, 2],
  rangeEnds: [1, 1],
  scaleField: [3],
  scaleValue: [1],
  searchedInward: [3, 1, 1, 1],
  searchPoints: [2, 3, 1],
  probesPastPole: [3, 2],
  searchSign: [3, 1],
  needsSearch: [3, 1, 1],
  placePaint: [2],
  steepestSlope: [1, 1],
  strokeCoverage: [3, 1, 1, 2],
  strokeLevels: [2],
  strokeNeedsProbes: [3, 2],
};

/** A batch for each kind of paint step. Those that place or look up are written by hand. */
function stepBatches(): Batch[] {
  return Object.entries(STEP_KINDS)
    .filter(([name]) => !['place', 'image', 'blurred', 'backdrop'].includes(name))
    .map(([name, { kernel, reads = [], writes }]) => ({
      name: `${name} step`,
      // Those two give back what they take.
      kernel: kernel ?? (REGISTER_WIDTHS[writes] === 1 ? 'fill' : 'fillColor'),
      planes: reads.map((register) => REGISTER_WIDTHS[register]),
      uniforms: 'arguments',
      stride: PLANE,
    }));
}

/** These are only ever compiled at run time. */
export const ALWAYS_VARYING = Object.entries(STEP_KINDS).flatMap(([name, { alwaysVaries }]) =>
  alwaysVaries ? `${name} step` : [],
);

/** The planes that each type of node reads: a point, two operands, or one. */
const NODE_PLANES = { shape: [2], blend: [1, 1], normalize: [1, 1], modifier: [1] };

/** The batches of each module by its name, and all the kernels that they run. */
export function listBatches(parsed: Kernel[]) {
  let kernels = parsed;
  function find(name: string): Kernel {
    const kernel = kernels.find((candidate) => candidate.name === name);
    if (!kernel) throw new Error(`The kernel ${name} has no @kernel tag.`);
    return kernel;
  }

  function nodeBatches(
    type: keyof typeof NODE_PLANES,
    name: string,
    kernel: string,
    placing = 'placedValue',
  ): Batch[] {
    const derivative = differentiate(kernels, kernel, type === 'modifier' ? 1 : 2);
    kernels = derivative.kernels;
    let [value, dual] = [find(kernel), find(derivative.name)];
    if (type === 'shape') {
      value = instantiate(find(placing), 'shapeValue', value);
      dual = instantiate(find('placedDual'), 'shapeDual', dual);
      kernels.push(value, dual);
    }
    const shared = { planes: NODE_PLANES[type], uniforms: 'memory', stride: PLANE } as const;
    return [
      { name, kernel: value.name, ...shared },
      { name: `${name} dual`, kernel: dual.name, ...shared },
    ];
  }

  /** Each batch of a warp's spread takes its radii from a plane. */
  function spreadBatch(name: string, spread: string): Batch {
    const kernel = instantiate(find('placedSpread'), 'warpSpread', find(spread), 3);
    kernels.push(kernel);
    return { name, kernel: kernel.name, planes: [2, 1], uniforms: 'memory', stride: PLANE };
  }

  /** They take a point with its cell, and the cell's four texels. */
  function gridBatches(name: string): Batch[] {
    const derivative = differentiate(kernels, 'gridValue', 2);
    kernels = derivative.kernels;
    const shared = { planes: [4, 4], uniforms: 'arguments', stride: PLANE } as const;
    return [
      { name, kernel: 'gridValue', ...shared },
      { name: `${name} dual`, kernel: derivative.name, ...shared },
    ];
  }

  /** The parts of outlines and warps are placed and run as shapes are. */
  function batchesOf(definition: Primitive): Batch[][] {
    const kind = `${definition.type} ${definition.name}`;
    switch (definition.type) {
      // A formula's batches are made at run time.
      case 'formula':
      case 'formulaWarp':
      case 'transform':
        return [];
      case 'outline':
        return [
          [
            ...nodeBatches('shape', kind, 'pieceDistance', 'alignedValue'),
            nodeBatches('shape', `${kind} crossing`, 'pieceCrossing')[0],
          ],
        ];
      case 'grid':
        return [gridBatches(kind)];
      case 'warp': {
        const [x, y] = [0, 1].map((index) => memberOf(find(definition.kernel.name), index));
        kernels = [...kernels, x, y];
        const members = [...nodeBatches('shape', kind, x.name), ...nodeBatches('shape', `${kind} y`, y.name)];
        return [[...members, spreadBatch(`${kind} spread`, definition.spread.name)]];
      }
      default:
        return [nodeBatches(definition.type, kind, definition.kernel.name, 'alignedValue')];
    }
  }

  const operations = Object.entries(OPERATIONS).map(
    ([name, planes]): Batch => ({ name, kernel: name, planes, uniforms: 'arguments', stride: PLANE }),
  );
  operations.push(...stepBatches());
  operations.push({
    name: 'copyColor',
    kernel: 'fillColor',
    planes: [4],
    uniforms: 'arguments',
    stride: PLANE,
  });
  operations.push({
    name: 'placePoints',
    kernel: 'placePoints',
    planes: [2],
    uniforms: 'memory',
    stride: PLANE,
  });
  // Its four results are rows of the block, not planes.
  operations.push({
    name: 'copyRows',
    kernel: 'copyRows',
    planes: [1, 1, 1, 1],
    uniforms: 'arguments',
    stride: BLOCK,
  });
  const nodes = [nodeBatches('shape', 'shape constant', 'constantShape'), ...primitives.flatMap(batchesOf)];
  return { kernels, operations, nodes };
}
