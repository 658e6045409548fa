import type { Expression, Field, Instances, Params } from '@isofield/field';
import * as field from '@isofield/field';
import * as animate from '@isofield/field/animate';
import { type Fill, type Layer, layer, type Scene, scene } from '@isofield/scene';
import { type Caller, construct, type Module, toOptions } from './calls.ts';
import { type Graph, type GraphNode, lookUp, MAX_NODES, SCENE } from './graph.ts';
import { type Kind, kindOf } from './kinds.ts';
import type { WireType } from './slots.ts';
import { inputsOf } from './wires.ts';

/** What a node comes to. It is the same object until the node or something that feeds it changes. */
export interface Output {
  readonly node: GraphNode;
  readonly kind: Kind;
  readonly inputs: readonly Output[];
  readonly type: WireType | undefined;
  readonly value: unknown;
  /** An outline before it is turned and moved. It is slow to make, and so is kept while it is dragged. */
  readonly unplaced?: Field;
  readonly followsTime: boolean;
  /** Whether it or any shape within it has a colour. */
  readonly hasColor: boolean;
}

export type Outputs = ReadonlyMap<string, Output>;

const MODULES: Record<Module, Readonly<Record<string, unknown>>> = {
  '@isofield/field': field,
  '@isofield/field/animate': animate,
  '@isofield/scene': { layer, scene },
};

const MAX_SHAPES = 64;

/** The shape on which a fill or an effect is tried out and shown. */
const SWATCH = field.box({ size: [110, 64], cornerRadius: 18, color: '#8f98ab' });

/** What a node looks like by itself, if it looks like anything. */
export function sceneOf({ kind, value }: Pick<Output, 'kind' | 'value'>): Scene | undefined {
  if (kind.family === 'scene') return value as Scene;
  if (kind.family === 'field' || kind.family === 'layer') return scene([value as Field | Layer]);
  if (kind.family === 'instances') return scene([field.union([value as Instances])]);
  if (kind.family === 'fill') return scene([layer(SWATCH, { fill: value as Fill })]);
  return kind.family === 'effect' ? scene([layer(SWATCH, { [kind.name]: value })]) : undefined;
}

export const pictureOf = (outputs: Outputs) => lookUp(outputs, SCENE).value as Scene;

export const fieldOf = ({ type, value }: Output) => (type === 'field' ? (value as Field) : undefined);

/** Whether a scene takes it as one of its layers. */
export const isDrawable = (output: Output | undefined) =>
  output?.type === 'field' || output?.type === 'layer';

/** The time as a parameter, for a part that has it. Queries refuse any that the part lacks. */
export const timeFor = (part: Field | Scene, time: number): Params =>
  part.params.has('time') ? { time } : {};

/** The number or point that a node gives at a time. */
export function numbersOf({ type, value }: Output, time: number): number | field.Vec2 | undefined {
  if (type === 'number') return animate.currentValue(value as field.Scalar, { time });
  return type === 'point' ? animate.currentValue(value as field.Point, { time }) : undefined;
}

/** Makes the calls for real, on the outputs of other nodes. */
function callerFor(outputs: Outputs): Caller {
  return {
    exported: (module, name) => MODULES[module][name],
    ownShape: ({ own }) => own,
    call: (callee, ...args) => (callee as (...args: unknown[]) => unknown)(...args),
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

/**
 * Works out every node, and keeps what has not changed since `before`. It throws if any node makes no sense, and
 * the editor then refuses the edit, so that each graph it holds can be drawn and saved.
 */
export function build(graph: Graph, before?: Outputs): Outputs {
  if (graph.nodes.size > MAX_NODES) throw new RangeError(`The editor holds at most ${MAX_NODES} nodes.`);
  if (graph.shapes.size > MAX_SHAPES)
    throw new RangeError(`A scene file holds at most ${MAX_SHAPES} custom kernels.`);
  const outputs = new Map<string, Output>();
  const caller = callerFor(outputs);

  function visit(id: string): Output {
    const output = outputs.get(id) ?? work(id);
    outputs.set(id, output);
    return output;
  }

  function work(id: string): Output {
    const node = lookUp(graph.nodes, id);
    const kind = kindOf(graph, node);
    const inputs = inputsOf(node).map(({ from }) => visit(from));
    const old = before?.get(id);
    if (old?.node === node && old.kind === kind && old.inputs.every((input, at) => input === inputs[at]))
      return old;
    // On screen each shape and layer has its node's id, by which a click finds the node.
    const labelled = { ...node, values: { ...node.values, id } };
    const unplaced =
      node.kind === 'outline'
        ? (keptOutline(old, node) ?? outlineAtOrigin(labelled, kind, caller))
        : undefined;
    const value = unplaced ? placed(unplaced, node, kind, caller) : construct(labelled, kind, caller);
    if (kind.family === 'fill' || kind.family === 'effect') sceneOf({ kind, value });
    return {
      node,
      kind,
      inputs,
      value,
      unplaced,
      type: kind.family === 'function' ? (value as Expression).kind : kind.gives,
      followsTime: kind.family === 'time' || inputs.some((input) => input.followsTime),
      hasColor: node.values.color !== undefined || inputs.some((input) => input.hasColor),
    };
  }

  for (const id of graph.nodes.keys()) visit(id);
  const isSame =
    before?.size === outputs.size && [...outputs].every(([id, output]) => before.get(id) === output);
  return isSame ? before : outputs;
}
