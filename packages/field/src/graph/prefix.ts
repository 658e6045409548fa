import type { Kernel } from './kernel.ts';

/** Some kernels, which call no others, with a prefix before the name of each. */
export function withPrefix(kernels: readonly Kernel[], prefix: string): Kernel[] {
  const renamed: Kernel[] = JSON.parse(JSON.stringify(kernels), (key, value) =>
    key === 'kernel' ? prefix + value : value,
  );
  return renamed.map((kernel) => ({ ...kernel, name: prefix + kernel.name }));
}
