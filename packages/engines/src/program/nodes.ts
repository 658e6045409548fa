// Walks a field's tree, and writes the statements that evaluate it. A point may have a second one after it: an
// anchor, which goes through the same transforms and is where `normalize` takes its slope.
import { type Body, isCustom, NEIGHBORS, type Node } from '@isofield/field/internal';
import { kernelOfNode, unknownKind } from '../kernels.ts';
import { writeBlend } from './blends.ts';
import type { Block } from './block.ts';
import { MIXED, readColor, soleColor } from './colors.ts';
import { customFunction } from './custom.ts';
import { gridFunction } from './grid.ts';
import { readAll } from './numbers.ts';
import { callOutline } from './outline.ts';
import { enterShape, enterTransform, pointsIn } from './placement.ts';
import type { Program } from './program.ts';
import { op, type Scalar, type Scalars } from './values.ts';

/** A field at a point. It has a colour only if one was asked for. */
export interface Sample {
  readonly value: Scalar;
  readonly color?: Scalars;
}

/** How the numbers of a node are read. Each instance has its own. */
export type Reader = (block: Block, args: Node['args']) => Scalars;

export function normalizes({ definition, list }: Body): boolean {
  return definition.type === 'normalize' || list.some(normalizes);
}

/** Evaluates a node in place, or by a call if the scene uses it elsewhere too. */
export function writeNode(block: Block, node: Body, given: Scalars, wantsColor: boolean): Sample {
  const { program } = block;
  const point = given.length > 2 && normalizes(node) ? given : given.slice(0, 2);
  if (!program.shared.has(node) || point.length > 2) return writeInPlace(block, node, point, wantsColor);
  const [value] = block.call('d', fieldFunction(program, node), point);
  if (!wantsColor) return { value };
  const color = soleColor(node);
  return {
    value,
    color:
      color === MIXED ? block.call('color', colorFunction(program, node), point) : readColor(block, color),
  };
}

export function writeInPlace(
  block: Block,
  node: Body,
  point: Scalars,
  wantsColor: boolean,
  read: Reader = readAll,
): Sample {
  const color = wantsColor ? soleColor(node) : undefined;
  const sample = writeValue(block, node, point, color === MIXED, read);
  if (color === undefined) return sample;
  if (color !== MIXED) return { value: sample.value, color: readColor(block, color) };
  return { ...sample, color: sample.color ?? block.call('color', 'premultiply', read(block, node.colors)) };
}

function writeValue(block: Block, node: Body, point: Scalars, wantsColor: boolean, read: Reader): Sample {
  const { program } = block;
  const { definition } = node;
  const [operand] = node.list;
  switch (definition.type) {
    case 'shape': {
      const name = isCustom(definition) ? customFunction(program, definition) : kernelOfNode(definition);
      const local = enterShape(block, point, read(block, node.placement));
      return { value: block.call('d', name, local, read(block, node.args))[0] };
    }
    case 'outline':
      return { value: callOutline(block, node, enterShape(block, point, read(block, node.placement))) };
    case 'grid': {
      const local = enterShape(block, point, read(block, node.placement));
      return { value: block.call('d', gridFunction(program, node), local)[0] };
    }
    case 'blend':
      return writeBlend(block, node, point, wantsColor);
    case 'modifier': {
      const { value, color } = writeNode(block, operand, point, wantsColor);
      return { value: block.call('d', kernelOfNode(definition), value, read(block, node.args))[0], color };
    }
    case 'normalize': {
      const { value, color } = writeNode(block, operand, point, wantsColor);
      const step = node.args[0] as number;
      const anchor = point.slice(-2);
      const neighbors = NEIGHBORS.map((way) => {
        const neighbor = anchor.map((along, axis) => op('add', along, way[axis] * step));
        return writeNode(block, operand, block.define('q', neighbor), false).value;
      });
      const slope = block.call('slope', 'slopeBetween', neighbors, step);
      return { value: block.call('d', kernelOfNode(definition), value, slope)[0], color };
    }
    case 'transform': {
      const insides = pointsIn(point).map((one) => enterTransform(block, node, one, read(block, node.args)));
      const { value, color } = writeNode(
        block,
        operand,
        insides.flatMap((inside) => inside.point),
        wantsColor,
      );
      return { value: block.define('d', op('multiply', value, insides[0].scale ?? 1))[0], color };
    }
    case 'warp':
      return writeNode(
        block,
        operand,
        pointsIn(point).flatMap((one) =>
          block.call('q', kernelOfNode(definition), one, read(block, node.args)),
        ),
        wantsColor,
      );
    default:
      throw unknownKind(`the node "${(definition as Body['definition']).name}"`);
  }
}

/** The function of a point that gives a field's value. */
export function fieldFunction(program: Program, node: Body): string {
  return program.once(node, 'value', () =>
    program.define(
      `field${program.count('field')}`,
      '',
      { p: 2 },
      (block, point) => writeInPlace(block, node, point, false).value,
    ),
  );
}

/** The function of a point that gives the colour of a field's shapes, premultiplied. */
export function colorFunction(program: Program, node: Body): string {
  if (node.definition.type === 'modifier') return colorFunction(program, node.list[0]);
  return program.once(node, 'color', () =>
    program.define(
      `${fieldFunction(program, node)}Color`,
      'Each shape colours the field as much as it moves it.',
      { p: 2 },
      (block, point) => writeInPlace(block, node, point, true).color as Scalars,
    ),
  );
}
