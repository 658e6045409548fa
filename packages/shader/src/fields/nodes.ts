// Walks a field's tree, and writes the statements that evaluate it at a point.
import { type Body, isCustom, NEIGHBORS } from '@isofield/field/internal/tree';
import type { Block, Shader } from '../code/shader.ts';
import { type CallUse, COLOR, FIELD } from '../code/uses.ts';
import { op, type Scalars, zeros } from '../code/values.ts';
import { kernelOfNode } from '../kernels.ts';
import { capitalize, toStem } from '../names.ts';
import { writeBlend } from './blends.ts';
import { customFunction } from './custom.ts';
import { enterShape, enterTransform } from './placement.ts';
import { type Palette, type Sample, type Walk, withoutColor } from './sample.ts';

/** A shape's value goes by its id. */
const stemOf = ({ options: { id } }: Body, walk: Walk) =>
  typeof id === 'string' && !walk.isInline ? toStem(id, 'shape') : 'd';

/** Evaluates a node in place, or by a call if it is used elsewhere too. */
export function writeNode(block: Block, node: Body, point: Scalars, walk: Walk = {}): Sample {
  const { shader } = block;
  if (!shader.shared.has(node)) return writeInPlace(block, node, point, walk);
  if (walk.isInline)
    return block.once(JSON.stringify([shader.shared.get(node), point]), () =>
      writeInPlace(block, node, point, walk),
    );
  const [value] = block.call('d', fieldFunction(shader, node), point);
  const { palette } = walk;
  return {
    value,
    color:
      palette && (palette(block, node) ?? block.call('color', colorFunction(shader, node, palette), point)),
  };
}

function writeInPlace(block: Block, node: Body, point: Scalars, walk: Walk): Sample {
  const standIn = walk.standIn?.(block, node, point);
  if (standIn) return { value: standIn };
  const sole = walk.palette?.(block, node);
  const { value, color } = writeValue(block, node, point, sole ? withoutColor(walk) : walk);
  // Instances that differ in colour have no operand to take one from.
  return {
    value,
    color: walk.palette && (sole ?? color ?? block.call('color', 'premultiply', block.readAll(node.colors))),
  };
}

function writeValue(block: Block, node: Body, point: Scalars, walk: Walk): Sample {
  const { shader } = block;
  const { definition } = node;
  const [operand] = node.list;
  switch (definition.type) {
    case 'shape': {
      const kernel = isCustom(definition) ? customFunction(shader, definition) : kernelOfNode(definition);
      const local = enterShape(block, node, point);
      return { value: block.call(stemOf(node, walk), kernel, local, block.readAll(node.args))[0] };
    }
    case 'outline':
    case 'grid':
      return {
        value: block.define(
          stemOf(node, walk),
          shader.lookUp(block, node, enterShape(block, node, point)),
        )[0],
      };
    case 'blend':
      return writeBlend(block, node, point, walk, writeNode);
    case 'modifier': {
      const { value, color } = writeNode(block, operand, point, walk);
      return { value: block.call('d', kernelOfNode(definition), value, block.readAll(node.args))[0], color };
    }
    case 'normalize': {
      const { value, color } = writeNode(block, operand, point, walk);
      const [step] = block.readAll(node.args);
      // One loop takes all four, since a driver copies the operand's code to each place that has it.
      const neighbors = block.start('neighbors', zeros(NEIGHBORS.length));
      block.loop('i', { most: NEIGHBORS.length }, (inner, index) => {
        const neighbor = inner.call('q', 'neighborAt', point, index, step);
        inner.assign(neighbors, [
          ...neighbors.slice(1),
          writeNode(inner, operand, neighbor, withoutColor(walk)).value,
        ]);
      });
      const slope = block.call('slope', 'slopeBetween', neighbors, step);
      return { value: block.call('d', kernelOfNode(definition), value, slope)[0], color };
    }
    case 'transform': {
      const inside = enterTransform(block, node, point);
      const call = !walk.standIn && shader.callerUnder?.(node);
      const { value, color } = call
        ? writeUse(block, call, inside.point, walk)
        : writeNode(block, operand, inside.point, walk);
      return { value: block.define('d', op('multiply', value, inside.scale ?? 1))[0], color };
    }
    case 'warp':
      return writeNode(
        block,
        operand,
        block.call('q', kernelOfNode(definition), point, block.readAll(node.args)),
        walk,
      );
  }
}

/** Calls the functions of a component that gives a field. */
function writeUse(block: Block, call: CallUse<Block>, point: Scalars, { palette }: Walk): Sample {
  const value = call(block, FIELD, ({ body }: Body, inner, at) => writeNode(inner, body, at).value, point);
  const color =
    palette &&
    call(
      block,
      COLOR,
      ({ body }: Body, inner, at) => writeNode(inner, body, at, { palette }).color as Scalars,
      point,
    );
  return { value: block.define('d', value)[0], color: color && block.define('color', color) };
}

/** The function of a point that gives a field's value. It is named after `owner`, or else the field's own id or kind. */
export function fieldFunction(shader: Shader, node: Body, owner?: string): string {
  const { id = node.definition.name } = node.options;
  return shader.once(node, 'value', () =>
    shader.define(
      `field${capitalize(toStem(owner ?? (id as string), 'shape'))}`,
      '',
      { p: 2 },
      (block, point) => writeInPlace(block, node, point, {}).value,
    ),
  );
}

/** The function of a point that gives the colour of a field's shapes, premultiplied. */
export function colorFunction(shader: Shader, node: Body, palette: Palette): string {
  if (node.definition.type === 'modifier') return colorFunction(shader, node.list[0], palette);
  return shader.once(node, 'color', () =>
    shader.define(
      `${fieldFunction(shader, node)}Color`,
      'Each shape colours the field as much as it moves it.',
      { p: 2 },
      (block, point) => writeInPlace(block, node, point, { palette }).color as Scalars,
    ),
  );
}
