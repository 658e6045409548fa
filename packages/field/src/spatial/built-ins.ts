// The built-in kernels as data. The build stores each as text, which is parsed when a value first calls it.

import { isCustom } from '../custom/definition.ts';
import { guarded } from '../custom/guard.ts';
import { KERNEL_FUNCTIONS, KERNEL_TEXTS, SHAPE_KERNELS } from '../generated/kernels.ts';
import type { Formula } from '../graph/argument.ts';
import { callKernel, variable } from '../graph/build.ts';
import type { Kernel } from '../graph/kernel.ts';
import { withPrefix } from '../graph/prefix.ts';
import { loadKernels } from '../graph/stored.ts';
import { calleesOf } from '../graph/traversal.ts';
import type { ShapeDefinition } from '../tree/definition.ts';

/** A kernel, after all that it calls. */
export type Program = readonly Kernel[];

const parsed = /* @__PURE__ */ new Map<string, Program>();
const ofShapes = /* @__PURE__ */ new WeakMap<ShapeDefinition, Program>();
let names: Map<unknown, string> | undefined;
let ownShapes = 0;

function builtIn(name: string): Program {
  let program = parsed.get(name);
  if (!program) {
    const kernel = loadKernels<Kernel>(KERNEL_TEXTS[name]);
    program = [...new Set(calleesOf(kernel).flatMap(builtIn)), kernel];
    parsed.set(name, program);
  }
  return program;
}

export function programOfFormula(formula: Formula): Program {
  names ??= new Map(Object.entries(KERNEL_FUNCTIONS).map(([name, value]) => [value, name]));
  return builtIn(names.get(formula) as string);
}

/** The function of a built-in kernel that takes and gives plain numbers. */
export const nativeOf = ({ name }: Kernel): Formula | undefined => KERNEL_FUNCTIONS[name];

/** A shape's kernel, within one that declares its Lipschitz constant if it has one. */
export function programOfShape(definition: ShapeDefinition): Program {
  let program = ofShapes.get(definition);
  if (!program) {
    const { name, lipschitz = 1 } = definition;
    // A user's names may be any other's too.
    const own = isCustom(definition)
      ? withPrefix(guarded(definition.program), `own${++ownShapes} `)
      : builtIn(SHAPE_KERNELS[name]);
    const kernel = own[own.length - 1];
    const value = callKernel(
      kernel,
      kernel.parameters.map(({ name }) => variable(name)),
    );
    const body = [{ kind: 'return', value } as const];
    program =
      lipschitz < Infinity
        ? [...own, { ...kernel, name: `${kernel.name} varied`, exported: false, body, lipschitz }]
        : own;
    ofShapes.set(definition, program);
  }
  return program;
}
