import { type Body, FAR } from '@isofield/field/internal';
import type { Block } from './block.ts';
import { fieldFunction, normalizes, writeInPlace } from './nodes.ts';
import type { Program } from './program.ts';
import { op, type Scalar, toScalar } from './values.ts';

/** A field that is painted, or the union of several. */
export interface Subject {
  /** The function of a point that gives its value. */
  readonly name: string;
  /** If it holds a `normalize`, the same as a function of a point and an anchor. */
  readonly anchored?: string;
  readonly lipschitz: number;
}

function least(block: Block, values: readonly Scalar[]): Scalar {
  return values.length === 0
    ? toScalar(FAR)
    : values.reduce((sum, next) => block.define('d', op('min', sum, next))[0]);
}

export function subjectOf(program: Program, roots: readonly Body[]): Subject {
  const fields = [...new Set(roots.map((root) => fieldFunction(program, root)))];
  const name =
    fields.length === 1
      ? fields[0]
      : program.define('silhouette', 'The value of all layers together.', { p: 2 }, (block, point) =>
          least(
            block,
            fields.map((field) => program.call(field, point)),
          ),
        );
  const lipschitz = Math.max(1, ...roots.map((root) => root.lipschitz));
  if (!roots.some(normalizes)) return { name, lipschitz };
  const doc = `${name}, with the slope that it divides by taken at an anchor. That slope's swings would pass for edges.`;
  const anchored = program.once(name, 'anchored', () =>
    program.define(`${name}Anchored`, doc, { p: 2, anchor: 2 }, (block, point, anchor) =>
      least(
        block,
        roots.map((root) => writeInPlace(block, root, [...point, ...anchor], false).value),
      ),
    ),
  );
  return { name, anchored, lipschitz };
}
