// The handles of shapes, operators and fills, which are found from their slots. Each point and each radius gets one,
// and a shape also gets one to move it, one to turn it and one at each corner.
import { type Bounds, bounds, rotate, translate } from '@isofield/field';
import { fitToSlot, setValue } from '../graph/edits.ts';
import {
  type Graph,
  isList,
  isRecord,
  isWire,
  listIn,
  lookUp,
  type Path,
  type Value,
  withNode,
} from '../graph/graph.ts';
import { fieldOf, timeFor } from '../graph/outputs.ts';
import { DEGREE, partOf, type Slot } from '../graph/slots.ts';
import { cornersOf, factorOf, type Gizmo, type Handle, stepOf, turnOf } from './gizmo.ts';
import { groupGizmo } from './group-handles.ts';
import { isFree, type Moment, numbersAt, setNumbers } from './moment.ts';
import { frameAround, isPlaced } from './placement.ts';

const MOST_POINTS = 64;

const isPoint = ({ holds, unit, min, default: value }: Slot) =>
  holds === 'numbers' && unit === 'length' && min === undefined && listIn(value).length === 2;

/** Handles for each option that is a point or a radius, about an origin. */
function optionHandles(moment: Moment, id: string, isShape: boolean): Handle[] {
  const { graph } = moment;
  const { node, kind } = lookUp(moment.outputs, id);
  const [x, y] = !isShape && kind.slots.center ? numbersAt(moment, id, ['center']) : [0, 0];
  const pointHandle = (path: Path, { label }: Slot): Handle => {
    const [startX, startY] = numbersAt(moment, id, path);
    return {
      label,
      look: 'point',
      at: [startX, startY],
      drag: (from, to, { round }) =>
        setNumbers(graph, id, path, [startX + to[0] - from[0], startY + to[1] - from[1]].map(round)),
    };
  };
  return Object.entries(kind.slots).flatMap(([name, slot]): Handle[] => {
    const value = node.values[name];
    if (!isFree(graph, value) || (slot.automatic && value === undefined)) return [];
    if (isPoint(slot)) return isShape && name === 'center' ? [] : [pointHandle([name], slot)];
    if (slot.item && isPoint(slot.item) && listIn(value).length <= MOST_POINTS)
      return listIn(value).map((_, index) => pointHandle([name, index], partOf(slot, index)));
    const isRadius =
      (name === 'radius' || name === 'innerRadius') &&
      (isShape || ['domain', 'fill'].some((sort) => sort === kind.group || sort === kind.family));
    if (!isRadius) return [];
    const [radius] = numbersAt(moment, id, [name]);
    const drag: Handle['drag'] = (from, to, { round }) => {
      const change = Math.hypot(to[0] - x, to[1] - y) - Math.hypot(from[0] - x, from[1] - y);
      return setNumbers(graph, id, [name], [fitToSlot(slot, round(radius + change))]);
    };
    return [{ label: slot.label, look: 'point', at: [x + (name === 'radius' ? radius : -radius), y], drag }];
  });
}

/** A shape with all of its lengths scaled about its centre. */
export function scaled(moment: Moment, id: string, factor: number): Graph {
  const { node, kind } = lookUp(moment.outputs, id);
  const times = (number: number) => Number((number * factor).toPrecision(7));
  const scaleData = (value: Value): Value => {
    if (typeof value === 'number') return times(value);
    if (isList(value)) return value.map(scaleData);
    return isRecord(value) && value.points ? { ...value, points: scaleData(value.points) } : value;
  };
  const lengths = Object.entries(kind.slots).filter(
    ([name, { unit }]) => unit === 'length' && name !== 'center',
  );
  const graph = lengths.reduce((next, [name, slot]) => {
    const value = node.values[name];
    if (value === undefined) return next;
    if (slot.holds === 'data' || slot.holds === 'list') return setValue(next, id, [name], scaleData(value));
    return setNumbers(
      next,
      id,
      [name],
      numbersAt(moment, id, [name]).map((number) => fitToSlot(slot, times(number))),
    );
  }, moment.graph);
  return node.source
    ? withNode(graph, id, { source: { ...node.source, size: times(node.source.size) } })
    : graph;
}

/** A corner stretches a shape's size, if it has one. With Shift, or without a size, it scales the whole shape. */
function cornerHandles(moment: Moment, id: string, box: Bounds): Handle[] {
  const { node, kind } = lookUp(moment.outputs, id);
  const size = ['size', 'radii'].find(
    (name) => kind.slots[name]?.holds === 'numbers' && node.values[name] !== undefined && !node.source,
  );
  const drag: Handle['drag'] = (from, to, { snaps, round }) => {
    if (!size || snaps) return scaled(moment, id, factorOf(from, to));
    const stretched = numbersAt(moment, id, [size]).map((length, axis) =>
      from[axis] ? length * Math.abs(to[axis] / from[axis]) : length,
    );
    return setNumbers(moment.graph, id, [size], stretched.map(round));
  };
  return cornersOf(box, drag).filter(({ at }) => Math.hypot(...at) > 0);
}

function shapeRig(moment: Moment, id: string, around: DOMMatrix): Gizmo {
  const { graph, time } = moment;
  const output = lookUp(moment.outputs, id);
  const [[x, y], [angle]] = [numbersAt(moment, id, ['center']), numbersAt(moment, id, ['rotation'])];
  const field = fieldOf(output);
  const found = field && bounds(rotate(translate(field, [-x, -y]), -angle), { params: timeFor(field, time) });
  const box = found?.every(Number.isFinite) ? found : undefined;
  const move: Handle = {
    label: 'Position',
    look: 'move',
    at: [0, 0],
    drag(from, to, { snaps, round }) {
      const turned = new DOMMatrix()
        .rotate(angle / DEGREE)
        .transformPoint({ x: to[0] - from[0], y: to[1] - from[1] });
      const step = stepOf(turned.x, turned.y, snaps);
      return setNumbers(graph, id, ['center'], [x + step[0], y + step[1]].map(round));
    },
  };
  const turn: Handle = {
    label: 'Rotation',
    look: 'turn',
    at: [0, Math.min(box?.[1] ?? 0, 0)],
    drag: (from, to, { snaps }) => setNumbers(graph, id, ['rotation'], [turnOf(angle, from, to, snaps)]),
  };
  const { center, rotation } = output.node.values;
  const handles = [
    ...(isFree(graph, center) ? [move] : []),
    ...(isFree(graph, rotation) ? [turn] : []),
    ...(box && output.kind.id !== 'formula' && !isRecord(output.node.values.data)
      ? cornerHandles(moment, id, box)
      : []),
    ...optionHandles(moment, id, true),
  ];
  return { frame: around.translate(x, y).rotate(angle / DEGREE), box, handles };
}

export function gizmoOf(moment: Moment, id: string): Gizmo {
  const output = lookUp(moment.outputs, id);
  const { node, kind } = output;
  if (isPlaced(output)) return groupGizmo(moment, id);
  if (isWire(node.values.fill)) return gizmoOf(moment, node.values.fill.wire);
  const around = frameAround(moment, id);
  if (kind.family === 'field' && kind.group === 'shape') return shapeRig(moment, id, around);
  const hasHandles = kind.family === 'field' || kind.family === 'fill';
  return { frame: around, handles: hasHandles ? optionHandles(moment, id, false) : [] };
}

/** How a shape, a group or a gradient is moved as a whole, if it can be. A gradient takes all of its points along. */
export function moveOf(
  moment: Moment,
  id: string,
): (Pick<Gizmo, 'frame' | 'outer'> & Pick<Handle, 'drag'>) | undefined {
  const { frame, outer, handles } = gizmoOf(moment, id);
  const { node, kind } = lookUp(moment.outputs, id);
  const move = handles.find(({ look }) => look === 'move');
  if (kind.family !== 'fill') return move && { frame, outer, drag: move.drag };
  const points = Object.entries(kind.slots).filter(
    ([name, slot]) => isPoint(slot) && !(slot.automatic && node.values[name] === undefined),
  );
  const drag: Handle['drag'] = (from, to, { snaps, round }) => {
    const step = stepOf(to[0] - from[0], to[1] - from[1], snaps);
    const moved = (name: string) => numbersAt(moment, id, [name]).map((at, axis) => round(at + step[axis]));
    return points.reduce((graph, [name]) => setNumbers(graph, id, [name], moved(name)), moment.graph);
  };
  return { frame, drag };
}
