// Compiles the kernels of @isofield/field into src/generated/ and chunks/.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { parseKernels } from '@isofield/compiler/internal/parser';
import { differentiate, memberOf } from '@isofield/compiler/internal/passes';
import { type EmittedKernel, emitWGSL } from '@isofield/compiler/internal/shaders';
import type { Kernel } from '@isofield/field/internal/graph';
import { primitives } from '@isofield/field/internal/tree';
import * as math from '@isofield/field/math';
import { readFieldSource } from './field-source.ts';

const HEADER = '// Generated from the kernels of @isofield/field by scripts/generate.ts.\n\n';

/** A kernel that takes another's arguments ungrouped, and passes them on. */
function withScalarParameters({ name, parameters, result }: Kernel): Kernel {
  const scalars = parameters.map(({ name, type }) => ({ name, type }));
  const operands = scalars.map((scalar) => ({ kind: 'variable' as const, ...scalar }));
  return {
    name: `${name}Value`,
    doc: '',
    exported: false,
    parameters: scalars,
    result,
    body: [{ kind: 'return', value: { kind: 'call', type: result, kernel: name, operands } }],
  };
}

function writeFolder(folder: string, files: Record<string, string>): void {
  mkdirSync(folder, { recursive: true });
  for (const name of readdirSync(folder)) if (!(name in files)) rmSync(`${folder}/${name}`);
  for (const [name, text] of Object.entries(files)) writeFileSync(`${folder}/${name}`, text);
}

const parsed = parseKernels(readFieldSource());
let kernels = parsed;

function find(name: string): Kernel {
  const kernel = parsed.find((candidate) => candidate.name === name);
  if (!kernel) throw new Error(`The kernel ${name} has no @kernel tag.`);
  return kernel;
}

/** The functions of one number that a back end runs, by their keys in the tables. */
const scalarKernels = primitives.flatMap((definition): [string, Kernel][] => {
  const key = `${definition.type} ${definition.name}`;
  if (definition.type === 'transform' || 'code' in definition) return [];
  if (definition.type === 'outline') {
    return [
      [`${key} distance`, find('pieceDistance')],
      [`${key} crossing`, find('pieceCrossing')],
    ];
  }
  if (definition.type === 'grid') {
    return [
      [`${key} cell`, find('gridCell')],
      [`${key} value`, find('gridValue')],
      [`${key} median`, find('medianChannel')],
    ];
  }
  const kernel = find(definition.kernel.name);
  if (definition.type !== 'warp') return [[key, kernel]];
  const members = [0, 1].map((index) => memberOf(kernel, index));
  kernels = [...kernels, ...members];
  return [
    [`${key} x`, members[0]],
    [`${key} y`, members[1]],
    [`${key} spread`, find(definition.spread.name)],
  ];
});

const nodes = scalarKernels.map(([key, kernel]) => {
  const derivative = differentiate(kernels, kernel.name, key.startsWith('modifier') ? 1 : 2);
  const value = kernel.parameters.some(({ vector }) => vector) ? withScalarParameters(kernel) : kernel;
  // Nothing calls a derivative but the renderer, which passes numbers one by one.
  const dual = derivative.kernels[derivative.kernels.length - 1];
  dual.parameters = dual.parameters.map(({ name, type }) => ({ name, type }));
  kernels = value === kernel ? derivative.kernels : [...derivative.kernels, value];
  return { key, dual: dual.name, value: value.name };
});

// Emitted together, a function has the same name and text in every chunk that holds it.
const emitted = emitWGSL(kernels);
const wgslOf = (name: string) => emitted.get(name) as EmittedKernel;
const entryOf = (name: string) => ({ name: wgslOf(name).name, chunk: wgslOf(name).code });

/** A hand-written function that gives a kernel the screen's derivatives, which no other language has. */
function screenChunk(name: string, kernel: string) {
  const own = readFileSync(`src/screen/${name}.wgsl`, 'utf8');
  return { name, doc: own.slice('// '.length, own.indexOf('\n')), code: `${wgslOf(kernel).code}\n${own}` };
}

const kernelChunks = parsed
  .filter(({ exported }) => exported)
  .map(({ name, doc }) => ({ doc, ...wgslOf(name) }));
const internalChunks = kernelChunks.filter(({ name }) => !(name in math));
const chunks = [
  ...kernelChunks.filter(({ name }) => name in math),
  screenChunk('maskScreen', 'maskCrisp'),
  screenChunk('maskScreenStripes', 'maskStripes'),
];

function chunkExport({ doc, name, code }: (typeof chunks)[number]): string {
  const signature = code
    .slice(code.lastIndexOf(`fn ${name}(`))
    .split(' {\n')[0]
    .replace(/,\n +/g, ', ')
    .replace(/\n */g, '');
  const lines = [...doc.split('\n'), '', `\`${signature}\``].map((line) => ` * ${line}`.trimEnd());
  return `/**\n${lines.join('\n')}\n */\nexport const ${name}: string = ${JSON.stringify(code)};\n`;
}

function table<Row extends { key: string }>(
  name: string,
  type: string,
  rows: Row[],
  entry: (row: Row) => object,
): string {
  const entries = JSON.stringify(Object.fromEntries(rows.map((row) => [row.key, entry(row)])), null, 2);
  const imports = `import type { KernelTable, ${type} } from '../kernels/table.ts';`;
  return `${HEADER}${imports}\n\nexport const ${name}: KernelTable<${type}> = ${entries};\n`;
}

writeFolder('chunks', Object.fromEntries(chunks.map(({ name, code }) => [`${name}.wgsl`, code])));
writeFolder('src/generated', {
  'chunks.ts': HEADER + chunks.map(chunkExport).join('\n'),
  'internal-chunks.ts': HEADER + internalChunks.map(chunkExport).join('\n'),
  'duals.ts': table('duals', 'NodeKernel', nodes, ({ dual }) => entryOf(dual)),
  'values.ts': table('values', 'NodeKernel', nodes, ({ value }) => entryOf(value)),
});
