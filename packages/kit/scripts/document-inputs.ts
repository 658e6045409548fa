// Writes each input's help, range and default into its built declaration as TSDoc, so that they have one source.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { ComponentInfo, InputInfo } from '@isofield/scene';

function describe({ help, holds, min, max, default: value }: InputInfo): string {
  const range = min === undefined ? '' : ` From ${min} to ${max}.`;
  return holds === 'field' ? `${help}` : `${help}${range} Default \`${JSON.stringify(value)}\`.`;
}

for (const name of readdirSync('dist/components').filter((file) => file.endsWith('.js'))) {
  const [{ inputs }] = Object.values<ComponentInfo>(await import(`../dist/components/${name}`));
  const path = `dist/components/${name.replace(/js$/, 'd.ts')}`;
  // Each comment stays on its input's line, which keeps the declaration maps true.
  const documented = readFileSync(path, 'utf8').replace(
    /readonly (\w+):/g,
    (start, input) => `/** ${describe(inputs[input])} */ ${start}`,
  );
  writeFileSync(path, documented);
}
