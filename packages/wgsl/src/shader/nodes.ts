import {
  type BlendDefinition,
  isCustom,
  NEIGHBORS,
  type Node,
  valueOfNothing,
} from '@isofield/field/internal';
import { slopeBetween } from '../generated/internal-chunks.ts';
import { unknownKind } from '../kernels/table.ts';
import type { Block } from './block.ts';
import { loopOverInstances, loopOverRun, type WriteItem } from './loops.ts';
import { enterShape, enterTransform } from './placement.ts';
import { fromArgument } from './quantity.ts';
import { findRuns } from './runs.ts';
import { spellNumber } from './uniforms.ts';

const optionsOf = (block: Block, { args }: Node) =>
  args.map((argument) => block.supply(fromArgument(argument)));

/** Writes the statements that evaluate a node at a point, unless the block has them, and names the value. */
export function writeNode(block: Block, node: Node, point: string): string {
  const values = block.valuesAt(point);
  const value = values.get(node) ?? writeNewNode(block, node, point);
  values.set(node, value);
  return value;
}

function writeNewNode(block: Block, node: Node, point: string): string {
  const { definition } = node;
  switch (definition.type) {
    case 'shape': {
      const [local, options] = [enterShape(block, node, point), optionsOf(block, node)];
      return block.define(
        'd',
        isCustom(definition)
          ? block.callCustom(definition, local, options)
          : block.call(definition, [local], options),
      );
    }
    case 'outline':
      return block.define('d', block.callOutline(node, enterShape(block, node, point)));
    case 'grid':
      return block.define('d', block.callGrid(node, enterShape(block, node, point)));
    case 'warp':
      return writeNode(
        block,
        node.list[0],
        block.define('p', block.call(definition, [point], optionsOf(block, node))),
      );
    case 'blend':
      return writeBlend(block, node, definition, point);
    case 'modifier': {
      const value = writeNode(block, node.list[0], point);
      return block.define('d', block.call(definition, [value], optionsOf(block, node)));
    }
    case 'normalize': {
      const [step] = optionsOf(block, node);
      const neighbors = NEIGHBORS.map(([x, y]) =>
        writeNode(block, node.list[0], block.define('p', `${point} + ${step} * vec2f(${x}, ${y})`)),
      );
      block.shader.chunks.add(slopeBetween);
      const slope = `${block.shader.prefix}slopeBetween(${neighbors.join(', ')}, ${step})`;
      return block.define('d', block.call(definition, [writeNode(block, node.list[0], point), slope], []));
    }
    case 'transform': {
      const inside = enterTransform(block, node, point);
      const value = writeNode(block, node.list[0], inside.point);
      return inside.scale ? block.define('d', `${value} * ${inside.scale}`) : value;
    }
    default:
      throw unknownKind(definition);
  }
}

function writeBlend(block: Block, node: Node, definition: BlendDefinition, point: string): string {
  const steps = findRuns(node);
  const [first] = steps as Node[];
  const nothing = spellNumber(valueOfNothing(definition));
  if (!first) return block.define('d', nothing);

  // Instances may number none, so after them only the shader knows whether the fold has a value yet.
  let started = first.type === 'instances' ? block.name('started') : undefined;
  if (started) block.add(`var ${started} = false;`);
  let folded = started ? nothing : writeNode(block, steps.shift() as Node, point);
  // An option that is never read must not be declared either, or an automatic layout would lack its binding.
  const options = steps.length > 0 ? optionsOf(block, node) : [];
  const fold = (value: string) => {
    const blended = block.call(definition, [folded, value], options);
    return started ? `select(${value}, ${blended}, ${started})` : blended;
  };
  const writeItem: WriteItem = (body, item) => {
    body.add(`${folded} = ${fold(writeNode(body, item, point))};`);
    if (started) body.add(`${started} = true;`);
  };

  for (const step of steps) {
    if (!Array.isArray(step) && step.type === 'field') {
      folded = block.define('d', fold(writeNode(block, step, point)));
      started = undefined;
      continue;
    }
    const before = folded;
    folded = block.name('d');
    block.add(`var ${folded} = ${before};`);
    if (Array.isArray(step)) loopOverRun(block, step, writeItem);
    else loopOverInstances(block, step, writeItem);
  }
  return folded;
}
