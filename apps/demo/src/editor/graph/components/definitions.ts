// Naming, copying and deleting a drawing's components.

import { BUILT_IN } from '../catalogue.ts';
import { withFreshIds } from '../frames.ts';
import { freeName, type Graph, lookUp, mapNodes, SCENE, withNode } from '../graph.ts';
import { LONGEST_NAME, USE, usedName } from '../interface.ts';
import { kindOf } from '../kinds.ts';
import { allNodes, openAt, openName, trailOf, wholeOf } from '../sheets.ts';
import { wiresIn } from '../wires.ts';

/** A use is written with its component's name as its `type`, which must not mean something else there. */
const TYPES = new Set(
  [...BUILT_IN.values()].flatMap(({ family, name }) =>
    ['field', 'fill', 'group'].includes(family) ? name : [],
  ),
).add('instances');

export const isBuiltInType = (name: string) => TYPES.has(name);

const isTaken = ({ components, shapes }: Graph, name: string) =>
  components.has(name) || shapes.has(name) || isBuiltInType(name);

export const freeComponentName = (graph: Graph, stem: string) =>
  freeName(stem.slice(0, LONGEST_NAME - 4), (name) => isTaken(graph, name));

/** On all sheets. */
export const countUses = (graph: Graph, name: string) =>
  allNodes(graph).filter(({ kind }) => kind === USE + name).length;

export function renameComponent(graph: Graph, from: string, to: string): Graph {
  if (!to) throw new Error('A component needs a name.');
  if (isTaken(graph, to)) throw new Error(`There is already a component or a kind of node called “${to}”.`);
  const renamed = (name: string) => (name === from ? to : name);
  const whole = mapNodes(wholeOf(graph), (node) =>
    node.kind === USE + from ? { ...node, kind: USE + to } : node,
  );
  return openAt(
    {
      ...whole,
      components: new Map(Array.from(whole.components, ([name, sheet]) => [renamed(name), sheet])),
    },
    trailOf(graph).map((step) => ({ ...step, name: renamed(step.name) })),
  );
}

export function removeIfUnused(graph: Graph, name: string): Graph {
  if (countUses(graph, name) > 0 || trailOf(graph).some((step) => step.name === name)) return graph;
  return { ...graph, components: new Map([...graph.components].filter(([own]) => own !== name)) };
}

/** Gives a use a copy of its component, so that editing one leaves the other as it is. */
export function separate(graph: Graph, id: string): Graph {
  const old = usedName(lookUp(graph.nodes, id).kind);
  if (old === undefined) throw new Error('Only a use of a component can be made separate.');
  const name = freeComponentName(graph, old);
  const components = new Map(graph.components).set(name, withFreshIds(lookUp(graph.components, old)));
  return withNode({ ...graph, components }, id, { kind: USE + name });
}

/** Makes the open component give a field, or a drawing. */
export const setGives = (graph: Graph, type: 'field' | 'layer') =>
  withNode(graph, SCENE, { kind: `output:${type}` });

/** A component that gave a field gives a drawing once paint is wired to its output. */
export function settleOutput(graph: Graph): Graph {
  const { kind, values } = lookUp(graph.nodes, SCENE);
  const isPainted = (id: string) => kindOf(graph, lookUp(graph.nodes, id)).gives === 'layer';
  return openName(graph) !== undefined && kind === 'output:field' && wiresIn(values.layers).some(isPainted)
    ? setGives(graph, 'layer')
    : graph;
}
