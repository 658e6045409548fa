// The value of all layers together, for an export's mask and distance. It calls the functions that paint has already.
import { FAR } from '@isofield/field/internal/geometry';
import { toNode } from '@isofield/field/internal/tree';
import { GroupNode, type Member } from '@isofield/scene/internal/drawings';
import { transformsOf } from '@isofield/scene/internal/paint';
import type { Block } from '../code/shader.ts';
import { FIELD } from '../code/uses.ts';
import { op, type Scalar, type Scalars, toScalar } from '../code/values.ts';
import { fieldFunction } from '../fields/nodes.ts';
import { enterTransform } from '../fields/placement.ts';
import type { StandaloneShader } from '../standalone/binding.ts';
import { SILHOUETTE_DOC, type Subject, subjectOf } from './subjects.ts';
import { foldRun, gatherRuns, isRun } from './uses.ts';

export function silhouetteOf(shader: StandaloneShader, layers: readonly Member[]): Subject {
  const roots = layers.map(({ field }) => toNode('layer', field).body);
  if (!layers.some((layer) => layer instanceof GroupNode)) return subjectOf(shader, roots);
  const name = shader.define('silhouette', SILHOUETTE_DOC, { p: 2 }, (block, point) =>
    writeUnion(block, layers, point),
  );
  const lipschitz = roots.reduce((most, root) => Math.max(most, root.lipschitz), 1);
  return {
    name,
    derivative: shader.derivativeOf(name),
    lipschitz,
    hasFormula: roots.some((root) => root.hasFormula),
  };
}

function writeUnion(block: Block, members: readonly Member[], point: Scalars): Scalar {
  const shader = block.shader as StandaloneShader;
  const nothing = toScalar(FAR);
  const lower = (inner: Block, least: Scalar, value: Scalar) =>
    inner.define('d', least === nothing ? value : op('min', least, value));
  return gatherRuns(shader, members).reduce((least, step) => {
    if (!isRun(step)) return lower(block, least, writeMember(block, step, point))[0];
    return foldRun(block, step, ['d', [least]], (inner, { call, enter }, [earlier]) =>
      lower(
        inner,
        earlier,
        call(inner, FIELD, (body: Member, own, at) => writeUnion(own, [body], at), enter(point)),
      ),
    )[0];
  }, nothing);
}

function writeMember(block: Block, member: Member, outer: Scalars): Scalar {
  const { shader } = block;
  if (!(member instanceof GroupNode)) return shader.call(fieldFunction(shader, member.root), outer);
  return block.once(`${(shader as StandaloneShader).numberOf(member)} ${JSON.stringify(outer)}`, () => {
    let [point, scale] = [outer, toScalar(1)];
    for (const node of transformsOf(member)) {
      const inside = enterTransform(block, node, point);
      [point, scale] = [inside.point, op('multiply', scale, inside.scale ?? 1)];
    }
    const whole = writeUnion(block, member.children, point);
    const clip = member.options.clip && toNode('group', member.options.clip).body;
    return op(
      'multiply',
      clip ? op('max', whole, shader.call(fieldFunction(shader, clip), point)) : whole,
      scale,
    );
  });
}
