import { type Batch, differentiate, type Kernel } from '@isofield/compiler';
import { definitions } from '@isofield/field/internal';
import { BLOCK, PLANE } from '../src/machine/memory.ts';

/** The kernels that are run as they are, each with how many planes lie behind each address that it reads. */
const OPERATIONS: Record<string, number[]> = {
  chain: [3, 2, 2],
  compareOperands: [1, 1, 2],
  copy: [1],
  distanceColor: [1],
  fill: [],
  fillColor: [],
  gridPoints: [1],
  isInside: [1],
  isLess: [1, 1],
  mixColors: [4, 4, 1],
  over: [4, 4, 1],
  packColor: [4],
  probedCoverage: [3, 1, 1],
  probePoints: [2, 2],
};

/** The planes that each type of node reads: a point, two operands, or one. */
const NODE_PLANES = { shape: [2], blend: [1, 1], modifier: [1] };

/** A copy of `template` that calls `callee` in place of `placeholder`, and passes on its arguments after x and y. */
function instantiate(template: Kernel, placeholder: string, callee: Kernel): Kernel {
  const extras = callee.parameters.slice(2).map(({ type }, index) => ({ name: `argument ${index}`, type }));
  const passed = extras.map((extra) => ({ kind: 'variable', ...extra }));
  const body = JSON.parse(JSON.stringify(template.body), (_, part) =>
    part?.kernel === placeholder
      ? { ...part, kernel: callee.name, operands: [...part.operands, ...passed] }
      : part,
  );
  return {
    ...template,
    name: `${template.name} ${callee.name}`,
    parameters: [...template.parameters, ...extras],
    body,
  };
}

/** The batches of each module by its name, and all the kernels that they run. */
export function listBatches(parsed: Kernel[]) {
  let kernels = parsed;
  function find(name: string): Kernel {
    const kernel = kernels.find((candidate) => candidate.name === name);
    if (!kernel) throw new Error(`The kernel ${name} has no @kernel tag.`);
    return kernel;
  }

  function nodeBatches(type: keyof typeof NODE_PLANES, name: string, kernel: string): Batch[] {
    const derivative = differentiate(kernels, kernel, type === 'modifier' ? 1 : 2);
    kernels = derivative.kernels;
    let [value, dual] = [find(kernel), find(derivative.name)];
    if (type === 'shape') {
      value = instantiate(find('placedValue'), 'shapeValue', value);
      dual = instantiate(find('placedDual'), 'shapeDual', dual);
      kernels.push(value, dual);
    }
    const shared = { planes: NODE_PLANES[type], uniforms: 'memory', stride: PLANE } as const;
    return [
      { name: `${type} ${name}`, kernel: value.name, ...shared },
      { name: `${type} ${name} dual`, kernel: dual.name, ...shared },
    ];
  }

  const operations = Object.entries(OPERATIONS).map(
    ([name, planes]): Batch => ({ name, kernel: name, planes, uniforms: 'arguments', stride: PLANE }),
  );
  // Its four results are rows of the block, not planes.
  operations.push({
    name: 'copyRows',
    kernel: 'copyRows',
    planes: [1, 1, 1, 1],
    uniforms: 'arguments',
    stride: BLOCK,
  });
  const nodes = [
    nodeBatches('shape', 'constant', 'constantShape'),
    ...definitions.flatMap((definition) =>
      definition.type === 'transform'
        ? []
        : [nodeBatches(definition.type, definition.name, definition.kernel.name)],
    ),
  ];
  return { kernels, operations, nodes };
}
