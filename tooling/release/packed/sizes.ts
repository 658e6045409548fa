import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

/** The most that a page may download for an import, minified and gzipped, with all that it depends on. */
export const BUDGETS: { from: string; names: string; kB: number }[] = [
  { from: 'field/math', names: '{ sdBox }', kB: 1 },
  { from: 'field', names: '{ circle, evaluate }', kB: 7.2 },
  { from: 'field', names: '*', kB: 59 },
  { from: 'scene', names: '{ layer, scene }', kB: 30 },
  { from: 'scene', names: '{ parseScene }', kB: 150 },
  { from: 'kit', names: '{ bar }', kB: 46 },
  { from: 'kit', names: '*', kB: 63 },
  { from: 'wgsl', names: '{ link, sdBox }', kB: 1.5 },
  { from: 'wgsl', names: '{ toWGSL }', kB: 64 },
  { from: 'renderer', names: '{ mount }', kB: 225 },
  { from: 'raster', names: '{ rasterize }', kB: 260 },
  { from: 'visualizer/element', names: '*', kB: 353 },
  { from: 'path', names: '{ fromPath }', kB: 39 },
  { from: 'text', names: '*', kB: 220 },
  { from: 'contour', names: '{ contour, toSVG }', kB: 64 },
  { from: 'bake', names: '{ bakeMSDF }', kB: 67 },
  { from: 'engines', names: '{ exportShader }', kB: 168 },
  { from: 'compiler', names: '{ compileKernel }', kB: 104 },
  { from: 'compiler', names: '*', kB: 180 },
];

/** Bundles an import in an app, and gives the kilobytes that load at once. What `import()` loads later is left out. */
export async function measure(app: string, from: string, names: string): Promise<number> {
  const { outputFiles, metafile } = await build({
    stdin: { contents: `export ${names} from '@isofield/${from}';`, resolveDir: app },
    absWorkingDir: app,
    outdir: '.',
    format: 'esm',
    bundle: true,
    splitting: true,
    minify: true,
    metafile: true,
    write: false,
  });
  const loaded = new Set(['stdin.js']);
  for (const file of loaded) {
    for (const { path, kind } of metafile.outputs[file].imports)
      if (kind === 'import-statement') loaded.add(path);
  }
  const texts = [...loaded].map((file) => outputFiles.find(({ path }) => path.endsWith(file)).text);
  return gzipSync(texts.join('')).length / 1000;
}
