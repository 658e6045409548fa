// An entry of its own, so that the renderer can load the emitter only for a scene that needs it.
import { differentiate, spellFloat } from '@isofield/compiler/internal';
import { type CustomDefinition, FAR } from '@isofield/field/internal';
import { guarded, kernelsOfCustom, magnitudeBits } from './kernels/custom.ts';
import type { NodeKernel } from './kernels/table.ts';

/** A user's shape as `dualKernel` gives a built-in one. A slope that is not finite comes out as 0. */
export function customDualKernel(definition: CustomDefinition, number: number): NodeKernel {
  const own = kernelsOfCustom(definition, number);
  const { kernels } = differentiate(own, own[own.length - 1].name);
  const hasSlope = `all(${magnitudeBits('result', 'vec3u')} < bitcast<vec3u>(vec3f(${spellFloat(FAR)})))`;
  return guarded(kernels, number, {
    type: 'vec3f',
    value: 'result.x',
    finish: (value) => `vec3f(${value}, select(vec2f(), result.yz, ${hasSlope}))`,
  });
}
