import { readGraph } from '../files/read.ts';
import { EMPTY_GRAPH, type Graph } from '../graph/graph.ts';
import { toLabel } from '../graph/slots.ts';
import threeShapes from './three-shapes.json?raw';

export const FIRST_EXAMPLE = 'three-shapes';
export const BLANK = 'blank';

const FILES = import.meta.glob<string>('../../../../../examples/*.json', {
  query: '?raw',
  import: 'default',
});

/** The text of each example, by its file's name. */
export const EXAMPLES = new Map<string, () => Promise<string>>([
  [FIRST_EXAMPLE, async () => threeShapes],
  ...Object.entries(FILES).map(([path, load]) => [path.replace(/^.*\/|\.json$/g, ''), load] as const),
]);

export async function loadExample(name: string): Promise<Graph> {
  if (name === BLANK) return EMPTY_GRAPH;
  const load = EXAMPLES.get(name);
  if (!load) throw new Error(`There is no example called “${name}”.`);
  const title = name === 'hud' ? 'HUD' : toLabel(name);
  // An example's `$schema` is a path that leads nowhere from a copy.
  return { ...readGraph(await load(), title), schema: undefined };
}
