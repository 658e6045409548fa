import type { Kernel } from '@isofield/field/internal/graph';

export const last = (kernels: readonly Kernel[]) => kernels[kernels.length - 1];

/** A copy of `template` that calls `callee` in place of `placeholder`, and passes on its arguments after the `leading` ones. */
export function instantiate(template: Kernel, placeholder: string, callee: Kernel, leading = 2): Kernel {
  const extras = callee.parameters
    .slice(leading)
    .map(({ type }, index) => ({ name: `argument ${index}`, type }));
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
