import { readFileSync } from 'node:fs';
import { rasterize } from '@isofield/raster';
import { encode } from 'fast-png';
import type { Plugin } from 'vite';
import { readGraph } from '../src/editor/files/read.ts';
import { build } from '../src/editor/graph/build.ts';
import { lookUp } from '../src/editor/graph/graph.ts';
import { miniatureOf, ON_CARD } from '../src/editor/nodes/miniature.ts';

const ID = 'virtual:first-thumbnails';
const DRAWING = new URL('../src/editor/gallery/three-shapes.json', import.meta.url);
const PIXEL_RATIO = 2;

/** A data URL for each node that looks like anything, in the graph's order. */
function drawAll(): (string | null)[] {
  const graph = readGraph(readFileSync(DRAWING, 'utf8'));
  const outputs = build(graph);
  return Array.from(graph.nodes.keys(), (id) => {
    const output = lookUp(outputs, id);
    if (output.kind.group === 'value') return null;
    const { picture, viewport } = miniatureOf(
      output,
      0,
      ON_CARD.width * PIXEL_RATIO,
      ON_CARD.height * PIXEL_RATIO,
    );
    const png = encode(rasterize(picture, viewport), { zlib: { level: 9 } });
    return `data:image/png;base64,${Buffer.from(png).toString('base64')}`;
  });
}

/** Draws the thumbnails of the drawing that the editor opens on, so a page with WebGPU starts without the CPU's renderer. */
export const firstThumbnails = (): Plugin => ({
  name: 'first-thumbnails',
  resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
  load: (id) => (id === `\0${ID}` ? `export default ${JSON.stringify(drawAll())};` : undefined),
});
