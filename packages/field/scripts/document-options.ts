// Writes each shape's help and defaults into its built declaration as TSDoc, so that they have one source.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fieldKinds, type OptionInfo } from '../src/kinds.ts';

const SHAPE = /export declare const (\w+): [^\n]*\bShape<\{\n[\s\S]*?\n\}>;/g;
const OPTION = /readonly (\w+)\??:/g;

const kinds = new Map(fieldKinds().map(({ name, options }) => [name, options]));

function describe({ help, unit, optional, default: value }: OptionInfo): string {
  const sentences = [
    help,
    unit === 'angle' && 'In radians.',
    optional && `Default \`${JSON.stringify(value)}\`.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

// Each comment stays on its option's line, which keeps the declaration maps true.
const document = (declaration: string, shape: string) =>
  declaration.replace(OPTION, (start, name) => {
    const option = kinds.get(shape)?.[name];
    if (!option) throw new Error(`The catalogue has no option ${name} for ${shape}.`);
    return `/** ${describe(option)} */ ${start}`;
  });

for (const name of readdirSync('dist/shapes', { recursive: true, encoding: 'utf8' })) {
  const path = `dist/shapes/${name}`;
  if (path.endsWith('.d.ts')) writeFileSync(path, readFileSync(path, 'utf8').replace(SHAPE, document));
}
