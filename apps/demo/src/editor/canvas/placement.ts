// Where a node's own coordinates lie in the world, through transforms, groups and components.
import { build } from '../graph/build.ts';
import { lookUp, SCENE } from '../graph/graph.ts';
import { canScale, inputNodes } from '../graph/interface.ts';
import type { Output, Outputs } from '../graph/outputs.ts';
import { enter, leave, trailOf } from '../graph/sheets.ts';
import { DEGREE } from '../graph/slots.ts';
import { upstream, usesOf } from '../graph/wires.ts';
import { type Moment, numbersAt } from './moment.ts';

const TRANSFORMS: Record<string, [option: string, toMatrix: (numbers: number[]) => DOMMatrix]> = {
  translate: ['offset', ([x, y]) => new DOMMatrix().translate(x, y)],
  rotate: ['angle', ([angle]) => new DOMMatrix().rotate(angle / DEGREE)],
  scale: ['factor', ([x, y]) => new DOMMatrix().scale(x, y)],
  transform: ['matrix', (numbers) => new DOMMatrix(numbers)],
};

/** Whether a node is a group, or a use that gives a field or a drawing. */
export const isPlaced = ({ kind }: Output) =>
  kind.family === 'group' || (kind.family === 'use' && kind.group !== 'value');

export const hasScale = ({ kind }: Output) => kind.family === 'group' || canScale(kind.slots);

/** What a node does to the coordinates of what it holds. */
export function placementOf(moment: Moment, id: string): DOMMatrix {
  const output = lookUp(moment.outputs, id);
  const read = (name: string) => numbersAt(moment, id, [name]);
  if (!isPlaced(output)) {
    const [option, toMatrix] = TRANSFORMS[output.node.kind] ?? [];
    return toMatrix ? toMatrix(read(option)) : new DOMMatrix();
  }
  if (output.kind.family === 'group' && output.node.values.matrix) return new DOMMatrix(read('matrix'));
  const turned = new DOMMatrix().translate(...read('center')).rotate(read('rotation')[0] / DEGREE);
  return hasScale(output) ? turned.scale(...read('scale')) : turned;
}

const insides = new WeakMap<Output, Outputs>();

/** Where a component's body puts the field that one of its uses is given. */
function frameOfInput({ graph, outputs, time }: Moment, use: string, name: string): DOMMatrix {
  const inner = enter(graph, use);
  const output = lookUp(outputs, use);
  const within = insides.get(output) ?? build(inner, outputs);
  insides.set(output, within);
  const [input] = inputNodes(inner).find(([, node]) => node.name === name) ?? [SCENE];
  return frameAround({ graph: inner, outputs: within, time, root: SCENE }, input);
}

/** The transforms on the way from a node to what the canvas shows, as one. Of several ways, it takes the first. */
export function frameAround(moment: Moment, id: string): DOMMatrix {
  const { graph, outputs, root } = moment;
  const shown = upstream(graph, root ?? SCENE);
  const next = (from: string) => usesOf(graph, from).find(({ to }) => shown.has(to));
  let frame = new DOMMatrix();
  for (let use = next(id); use; use = next(use.to)) {
    if (lookUp(outputs, use.to).kind.family === 'use')
      frame = frameOfInput(moment, use.to, use.path[0]).multiply(frame);
    frame = placementOf(moment, use.to).multiply(frame);
  }
  const entered = trailOf(graph).at(-1)?.use;
  if (root || !entered || !outputs.outer) return frame;
  const outer = { ...moment, graph: leave(graph), outputs: outputs.outer };
  return frameAround(outer, entered).multiply(placementOf(outer, entered)).multiply(frame);
}
