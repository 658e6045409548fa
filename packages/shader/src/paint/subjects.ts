import { FAR } from '@isofield/field/internal/geometry';
import type { Body } from '@isofield/field/internal/tree';
import type { Shader } from '../code/shader.ts';
import { op, type Scalars, toScalar } from '../code/values.ts';
import { fieldFunction } from '../fields/nodes.ts';

/** A field that is painted, or the union of several. */
export interface Subject {
  /** The function of a point that gives its value. */
  readonly name: string;
  /** The one that gives its value and its gradient. */
  readonly derivative: string;
  readonly lipschitz: number;
  readonly hasFormula: boolean;
}

export const SILHOUETTE_DOC = 'The value of all layers together.';

export function subjectOf(shader: Shader, roots: readonly Body[]): Subject {
  const fields = [...new Set(roots.map((root) => fieldFunction(shader, root)))];
  const derivatives = fields.map((field) => shader.derivativeOf(field));
  const lipschitz = Math.max(1, ...roots.map((root) => root.lipschitz));
  const hasFormula = roots.some((root) => root.hasFormula);
  if (fields.length === 1) return { name: fields[0], derivative: derivatives[0], lipschitz, hasFormula };
  const name = shader.define('silhouette', SILHOUETTE_DOC, { p: 2 }, (block, point) =>
    fields.reduce(
      (least, field) => block.define('d', op('min', least, shader.call(field, point)))[0],
      toScalar(FAR),
    ),
  );
  const derivative = shader.define(
    'silhouetteDual',
    'The same, and then its gradient.',
    { p: 2 },
    (block, point) =>
      derivatives.reduce<Scalars>(
        (least, field) => block.call('d', 'lowerDual', least, block.call('d', field, point)),
        [FAR, 0, 0].map(toScalar),
      ),
  );
  return { name, derivative, lipschitz, hasFormula };
}
