// Works out the nodes of one sheet, and keeps what has not changed.
import type { Expression, Field } from '@isofield/field';
import * as field from '@isofield/field';
import * as animate from '@isofield/field/animate';
import * as spatial from '@isofield/field/spatial';
import { group, layer, scene, texture } from '@isofield/scene';
import type { Caller } from './caller.ts';
import { construct, toOptions } from './calls.ts';
import { type Kind, type Module, readsOf } from './catalogue.ts';
import { type Graph, type GraphNode, lookUp, MAX_NODES, SCENE, type Sheet } from './graph.ts';
import { kindOf } from './kinds.ts';
import { type Defined, type Output, type SheetOutputs, sceneOf } from './outputs.ts';
import { explain, isRepeat, varies } from './varying.ts';
import { inputsOf } from './wires.ts';

/** What is so of a node if it is of anything that feeds it. */
export const FACTS = ['followsTime', 'hasColor', 'needsCell'] as const;

/** What an input is given in place of its default. */
export type Given = Pick<Output, 'value'> & Partial<Pick<Output, (typeof FACTS)[number]>>;

/** What a sheet is worked out with. */
export interface Setting {
  readonly graph: Graph;
  readonly components: ReadonlyMap<string, Defined>;
  readonly given?: ReadonlyMap<string, Given>;
}

const MODULES: Record<Module, Readonly<Record<string, unknown>>> = {
  '@isofield/field': field,
  '@isofield/field/animate': animate,
  '@isofield/field/spatial': spatial,
  '@isofield/scene': { group, layer, scene, texture },
};

/** Makes the calls for real, on the outputs of other nodes. */
export function callerFor(outputs: SheetOutputs, components: Setting['components']): Caller {
  return {
    exported: (module, name) => MODULES[module][name],
    ownShape: ({ own }) => own,
    component: ({ name }) => lookUp(components, name).make,
    call: (callee, ...args) => (callee as (...args: unknown[]) => unknown)(...args),
    keep: (_name, result) => result,
    outputOf: (id) => lookUp(outputs, id).value,
  };
}

function outlineAtOrigin(node: GraphNode, kind: Kind, caller: Caller): Field {
  return construct(
    { ...node, values: { ...node.values, center: undefined, rotation: undefined } },
    kind,
    caller,
  ) as Field;
}

function keptOutline(old: Output | undefined, node: GraphNode): Field | undefined {
  const { values } = node;
  const isSame = ['contours', 'fillRule', 'color'].every((name) => old?.node.values[name] === values[name]);
  return isSame && inputsOf(node).every(({ path }) => path[0] !== 'color') ? old?.unplaced : undefined;
}

function placed(outline: Field, { values, ...node }: GraphNode, kind: Kind, caller: Caller): Field {
  const { center = [0, 0], rotation = 0 } = toOptions(
    { ...node, values: { ...values, contours: undefined } },
    kind,
    caller,
  );
  return field.translate(field.rotate(outline, rotation as field.Scalar), center as field.Point);
}

/** It gives `before` itself if nothing has changed, and throws if any node makes no sense. */
export function workOut({ nodes }: Sheet, setting: Setting, before?: SheetOutputs): SheetOutputs {
  if (nodes.size > MAX_NODES) throw new RangeError(`The editor holds at most ${MAX_NODES} nodes.`);
  const outputs = new Map<string, Output>();
  const caller = callerFor(outputs, setting.components);

  function visit(id: string): Output {
    const output = outputs.get(id) ?? work(id);
    outputs.set(id, output);
    return output;
  }

  function work(id: string): Output {
    const node = lookUp(nodes, id);
    const kind = kindOf(setting.graph, node);
    const inputs = inputsOf(node).map(({ from }) => visit(from));
    const used = kind.family === 'use' ? lookUp(setting.components, kind.name) : undefined;
    const given = kind.family === 'input' ? setting.given?.get(node.name ?? '') : undefined;
    const basis = used?.make ?? given?.value;
    const old = before?.get(id);
    const isKept = old?.node === node && old.kind === kind && old.basis === basis;
    if (isKept && old.inputs.every((input, at) => input === inputs[at])) return old;
    const parts = used ? [...inputs, lookUp(used.outputs, SCENE)] : inputs;
    const follows = (fact: (typeof FACTS)[number]) => [given, ...parts].some((part) => part?.[fact]);
    const facts = {
      followsTime: kind.readsTime || follows('followsTime'),
      hasColor: node.values.color !== undefined || follows('hasColor'),
      needsCell: readsOf({ ...node, kind }) === 'cell' || (!isRepeat(kind) && follows('needsCell')),
    };
    try {
      const { value, unplaced } = given ? { ...given, unplaced: undefined } : make(id, node, kind, old);
      const isExpression = kind.family === 'function' || kind.family === 'formula';
      const type = isExpression ? (value as Expression).kind : kind.gives;
      return { node, kind, inputs, basis, value, unplaced, type, varies: varies(value), ...facts };
    } catch (cause) {
      const reason = explain(node, kind, inputs);
      throw reason ? new Error(reason, { cause }) : cause;
    }
  }

  function make(id: string, node: GraphNode, kind: Kind, old?: Output): Pick<Output, 'value' | 'unplaced'> {
    // On screen each shape, layer, group and use has its node's id, by which a click finds the node.
    const labelled = { ...node, values: { ...node.values, id } };
    const isPlacedOnce = inputsOf(node).every(({ from }) => !lookUp(outputs, from).varies);
    if (node.kind === 'outline' && isPlacedOnce) {
      const unplaced = keptOutline(old, node) ?? outlineAtOrigin(labelled, kind, caller);
      return { unplaced, value: placed(unplaced, node, kind, caller) };
    }
    const value = construct(labelled, kind, caller);
    if (!setting.given && (kind.family === 'fill' || kind.family === 'effect')) sceneOf({ kind, value });
    return { value };
  }

  for (const id of nodes.keys()) visit(id);
  const order = [...(before?.values() ?? [])];
  const isSame =
    order.length === outputs.size && [...outputs.values()].every((output, at) => order[at] === output);
  return before && isSame ? before : outputs;
}
