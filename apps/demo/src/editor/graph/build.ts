// Works out a whole drawing: its components, then its scene, then each sheet on the way to the open one.
import { component } from '@isofield/scene';
import { declareInput, toOptions } from './calls.ts';
import type { Kind } from './catalogue.ts';
import { type Graph, type GraphNode, isInput, lookUp, SCENE, type Sheet, type Step } from './graph.ts';
import { inputNodes, USE } from './interface.ts';
import { kindOf, slotAt, titleOf } from './kinds.ts';
import type { Defined, Outputs, SheetOutputs } from './outputs.ts';
import { componentsIn, trailOf, wholeOf } from './sheets.ts';
import { inputsOf, upstream, wiresIn } from './wires.ts';
import { callerFor, FACTS, type Given, type Setting, workOut } from './work.ts';

const MAX_SHAPES = 64;

/** `component`, for inputs that are only known as the editor runs. */
const defineComponent = component as (
  name: string,
  inputs: object,
  body: (placeholders: Record<string, unknown>) => unknown,
  options: object,
) => unknown;

/** Throws if an input's range has come to leave out what a use gives it. */
function checkRanges(node: GraphNode, { label, slots }: Kind): void {
  for (const [name, { min = -Infinity, max = Infinity, label: option }] of Object.entries(slots))
    if ([node.values[name]].flat().some((part) => typeof part === 'number' && (part < min || part > max)))
      throw new Error(
        `A use of ${label} would have its ${option} outside the input’s range. Change that use first.`,
      );
}

/** Throws if a component no longer suits a use, as when it has come to give a drawing where a field is needed. */
function checkUses(graph: Graph, { nodes }: Sheet): void {
  for (const node of nodes.values()) {
    if (node.kind.startsWith(USE)) checkRanges(node, kindOf(graph, node));
    for (const { from, path } of inputsOf(node)) {
      const [source, kind] = [kindOf(graph, lookUp(nodes, from)), kindOf(graph, node)];
      if (source.family !== 'use' || source.gives !== 'layer') continue;
      if (kind.id === 'output:field' || !slotAt(kind, path).accepts.includes('layer'))
        throw new Error(
          `${source.label} would give a drawing, but ${titleOf(node, kind)} needs it as a field.`,
        );
    }
  }
}

function checkDefaults(sheet: Sheet): void {
  for (const [id, { name }] of inputNodes(sheet)) {
    const feeders = [...upstream(sheet, id)].filter((other) => other !== id);
    if (feeders.some((other) => isInput(lookUp(sheet.nodes, other).kind)))
      throw new Error(`The default of “${name}” can’t follow another input.`);
  }
}

function define(name: string, setting: Setting, before?: Defined): Defined {
  const sheet = lookUp(setting.graph.components, name);
  checkUses(setting.graph, sheet);
  const outputs = workOut(sheet, setting, before?.outputs);
  if (outputs === before?.outputs) return before;
  checkDefaults(sheet);
  const caller = callerFor(outputs, setting.components);
  const inputs = inputNodes(sheet).map(([id, node]) => [
    node.name,
    declareInput(node, lookUp(outputs, id).kind, caller),
  ]);
  // Only the nodes that follow an input are worked out again.
  const body = (placeholders: Record<string, unknown>) => {
    const given = new Map(Object.entries(placeholders).map(([input, value]) => [input, { value }]));
    return lookUp(workOut(sheet, { ...setting, given }, outputs), SCENE).value;
  };
  const { help } = lookUp(sheet.nodes, SCENE).values;
  return { outputs, make: defineComponent(name, Object.fromEntries(inputs), body, { help }) };
}

/** What the use that a component was entered by gives its inputs. */
function givenBy({ use }: Step, outer: Outputs): Map<string, Given> | undefined {
  const output = outer.get(use ?? '');
  if (!output) return undefined;
  const { node, kind } = output;
  const options = Object.entries(toOptions(node, kind, callerFor(outer, outer.components)));
  return new Map(
    options.map(([name, value]) => {
      const sources = wiresIn(node.values[name]).map((from) => lookUp(outer, from));
      const facts = FACTS.map((fact) => [fact, sources.some((source) => source[fact])]);
      return [name, { value, ...Object.fromEntries(facts) }];
    }),
  );
}

const levelsOf = (outputs?: Outputs): Outputs[] => (outputs ? [...levelsOf(outputs.outer), outputs] : []);

/**
 * Works out every node, and keeps what has not changed since `before`. It throws if any node makes no sense, and
 * the editor then refuses the edit, so that each graph it holds can be drawn and saved.
 */
export function build(opened: Graph, before?: Outputs): Outputs {
  const graph = wholeOf(opened);
  if (graph.shapes.size > MAX_SHAPES)
    throw new RangeError(`A scene file holds at most ${MAX_SHAPES} custom kernels.`);
  const components = new Map<string, Defined>();
  const uses = Array.from(graph.components.keys(), (name) => ({ kind: USE + name }));
  for (const name of componentsIn(graph.components, uses))
    components.set(name, define(name, { graph, components }, before?.components.get(name)));
  const isSame =
    before?.components.size === components.size &&
    [...components].every(([name, defined]) => before.components.get(name) === defined);

  const levels = levelsOf(before);
  const finish = (own: SheetOutputs, old?: Outputs, outer?: Outputs): Outputs =>
    old && own === old && isSame && old.outer === outer
      ? old
      : Object.assign(new Map(own), { components, outer });
  checkUses(graph, graph);
  return trailOf(opened).reduce(
    (outer, step, depth) => {
      const old = levels.at(depth + 1);
      const setting = { graph, components, given: givenBy(step, outer) };
      const known = old ?? lookUp(components, step.name).outputs;
      return finish(workOut(lookUp(graph.components, step.name), setting, known), old, outer);
    },
    finish(workOut(graph, { graph, components }, levels[0]), levels[0]),
  );
}
