import type { Kernel } from '@isofield/field/internal/graph';

/** Adds a name to `taken`, numbering it if it is there already. */
export function claimName(wanted: string, taken: Set<string>): string {
  let name = wanted;
  for (let copy = 2; taken.has(name); copy++) name = `${wanted}${copy}`;
  taken.add(name);
  return name;
}

/** Some kernels, which call no others, with a prefix before the name of each. */
export function withPrefix(kernels: readonly Kernel[], prefix: string): Kernel[] {
  const renamed: Kernel[] = JSON.parse(JSON.stringify(kernels), (key, value) =>
    key === 'kernel' ? prefix + value : value,
  );
  return renamed.map((kernel) => ({ ...kernel, name: prefix + kernel.name }));
}
