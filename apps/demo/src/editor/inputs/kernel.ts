import { compileKernel } from '@isofield/compiler';
import type { Added, Place } from '../graph/adding.ts';
import { OWN } from '../graph/catalogue.ts';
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
import { firstValues, kindOf, ownNameOf } from '../graph/kinds.ts';
import { onEachSheet } from '../graph/sheets.ts';
import { canReturn } from '../graph/wires.ts';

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

const optionsOf = ({ options }: Values) => (isRecord(options) ? options : {});

/** A declaration with another kernel. It throws at a mistake in the text. */
function withKernel(declaration: Values, text: string, known = optionsOf(declaration)): Values {
  const kernel = compileKernel(text);
  const options = (kernel.functions.at(-1)?.parameters ?? []).slice(2).map((parameter): [string, Value] => {
    const name = String(parameter);
    const old = [name, name.replace(/[XYZW]$/, '')].find((key) => Object.hasOwn(known, key));
    return old ? [old, known[old] ?? NEW_OPTION] : [name, NEW_OPTION];
  });
  return { ...declaration, options: Object.fromEntries(options), kernel: JSON.parse(JSON.stringify(kernel)) };
}

export const setShape = (graph: Graph, name: string, changes: Partial<OwnShape>): Graph => ({
  ...graph,
  shapes: new Map(graph.shapes).set(name, { ...lookUp(graph.shapes, name), ...changes }),
});

/**
 * Makes a shape of its text, and throws at a mistake in that. Text passes through many forms as it is typed, so
 * an option that goes is put aside, and comes back with its declaration, its values and its wires.
 */
export function compileShape(graph: Graph, name: string): Graph {
  const { declaration: old, text } = lookUp(graph.shapes, name);
  if (text === undefined) return graph;
  const lostOptions = new Map(graph.lostOptions);
  const known = { ...lostOptions.get(OWN + name), ...optionsOf(old) };
  const declaration = withKernel(old, text, known);
  if (JSON.stringify(declaration.kernel) === JSON.stringify(old.kernel)) return graph;

  lostOptions.set(OWN + name, known);
  const changed: Graph = { ...setShape(graph, name, { declaration }), lostOptions };
  return onEachSheet(changed, (sheet) =>
    [...sheet.nodes].reduce((next, [id, node]) => {
      if (ownNameOf(node.kind) !== name) return next;
      const kind = kindOf(next, node);
      const lost = Object.entries(lostOptions.get(id) ?? {}).filter(([, value]) =>
        canReturn(next, id, value),
      );
      const all = [...lost, ...Object.entries(node.values)].filter(([, value]) => value !== undefined);
      const valuesWhere = (isOption: boolean) =>
        Object.fromEntries(all.filter(([key]) => Object.hasOwn(kind.slots, key) === isOption));
      lostOptions.set(id, valuesWhere(false));
      return withNode(next, id, { values: { ...firstValues(kind), ...valuesWhere(true) } });
    }, sheet),
  );
}

export function addKernel(graph: Graph, place: Place): Added {
  const name = freeName('custom', (taken) => graph.shapes.has(taken) || graph.components.has(taken));
  const declaration = withKernel(
    { help: 'A shape with a formula of your own.', options: FIRST_OPTIONS },
    FIRST_KERNEL,
  );
  return place(
    { ...graph, shapes: new Map(graph.shapes).set(name, { declaration, text: FIRST_KERNEL }) },
    { kind: OWN + name },
  );
}
