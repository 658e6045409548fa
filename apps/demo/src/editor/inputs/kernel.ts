import { compileKernel } from '@isofield/compiler';
import {
  freeName,
  type Graph,
  isRecord,
  lookUp,
  type OwnShape,
  type Value,
  type Values,
  withNode,
} from '../graph/graph.ts';
import type { Added, Place } from '../graph/insert.ts';
import { firstValues, kindOf, OWN, ownNameOf } from '../graph/kinds.ts';

const FIRST_KERNEL = `// Negative inside. Each parameter
// after x and y gets a slider.
function flower(x, y, radius, depth) {
  const angle = Math.atan2(y, x);
  const wave = Math.cos(6 * angle);
  const edge = radius + depth * wave;
  return hypot(x, y) - edge;
}
`;

const FIRST_OPTIONS = { radius: { default: 70, min: 0 }, depth: 16 };
const NEW_OPTION = 10;

/** A declaration with another kernel. Its options keep what was declared of them. It throws at a mistake in the text. */
export function withKernel(declaration: Values, text: string): Values {
  const kernel = compileKernel(text);
  const old = isRecord(declaration.options) ? declaration.options : {};
  const options = (kernel.functions.at(-1)?.parameters ?? []).slice(2).map((parameter): [string, Value] => {
    const name = String(parameter);
    const known = [name, name.replace(/[XYZW]$/, '')].find((key) => Object.hasOwn(old, key));
    return known ? [known, old[known] ?? NEW_OPTION] : [name, NEW_OPTION];
  });
  return { ...declaration, options: Object.fromEntries(options), kernel: JSON.parse(JSON.stringify(kernel)) };
}

/** Changes one of the user's shapes. Its nodes lose the options that it no longer has. */
export function setShape(graph: Graph, name: string, changes: Partial<OwnShape>): Graph {
  let next: Graph = {
    ...graph,
    shapes: new Map(graph.shapes).set(name, { ...lookUp(graph.shapes, name), ...changes }),
  };
  for (const [id, node] of graph.nodes) {
    if (!changes.declaration || ownNameOf(node.kind) !== name) continue;
    const kind = kindOf(next, node);
    const kept = Object.entries(node.values).filter(
      ([key, value]) => Object.hasOwn(kind.slots, key) && value !== undefined,
    );
    next = withNode(next, id, { values: { ...firstValues(kind), ...Object.fromEntries(kept) } });
  }
  return next;
}

export function addKernel(graph: Graph, place: Place): Added {
  const name = freeName('custom', (taken) => graph.shapes.has(taken));
  const declaration = withKernel(
    { help: 'A shape with a formula of your own.', options: FIRST_OPTIONS },
    FIRST_KERNEL,
  );
  return place(
    { ...graph, shapes: new Map(graph.shapes).set(name, { declaration, text: FIRST_KERNEL }) },
    { kind: OWN + name },
  );
}
