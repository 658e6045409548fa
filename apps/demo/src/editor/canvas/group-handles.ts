// The handles of a group or a use. It turns and scales about the middle of its box, wherever its origin is.
import { type Bounds, bounds, type Field, type Vec2 } from '@isofield/field';
import { isGroup } from '@isofield/scene';
import { construct } from '../graph/calls.ts';
import { fitToSlot } from '../graph/edits.ts';
import { type Graph, isList, lookUp } from '../graph/graph.ts';
import { fieldOf, type Output, timeFor } from '../graph/outputs.ts';
import { DEGREE } from '../graph/slots.ts';
import { callerFor } from '../graph/work.ts';
import { cornersOf, factorOf, type Gizmo, type Handle, mapPoint, stepOf, turnOf } from './gizmo.ts';
import { isFree, type Moment, numbersAt, setNumbers } from './moment.ts';
import { frameAround, hasScale, placementOf } from './placement.ts';

const placingOptions = (output: Output) => [
  'center',
  'rotation',
  ...(hasScale(output) ? ['scale'] : []),
  ...(output.kind.family === 'group' ? ['matrix'] : []),
];

const boxes = new WeakMap<Output, Bounds>();

const brief = (number: number) => Number(number.toFixed(6));
const minus = (a: Vec2, b: Vec2): Vec2 => [a[0] - b[0], a[1] - b[1]];

/** Around what it holds, in its own coordinates. */
function boxOf({ outputs, time }: Moment, id: string): Bounds | undefined {
  const output = lookUp(outputs, id);
  let box = output.followsTime ? undefined : boxes.get(output);
  if (!box) {
    const { node, kind } = output;
    const values = {
      ...node.values,
      ...Object.fromEntries(placingOptions(output).map((name) => [name, undefined])),
    };
    const value = construct({ ...node, values }, kind, callerFor(outputs, outputs.components));
    const field = isGroup(value) ? value.field : (fieldOf({ ...output, value }) ?? (value as Field));
    box = bounds(field, { params: timeFor(field, time) });
    boxes.set(output, box);
  }
  return box.every(Number.isFinite) ? box : undefined;
}

/** Multiplies a scale, which stays one number if it is one. */
function multiplyScale(moment: Moment, id: string, factor: number): Graph {
  const [x, y] = numbersAt(moment, id, ['scale']).map((number) => Number((number * factor).toPrecision(7)));
  const isOne = x === y && !isList(lookUp(moment.graph.nodes, id).values.scale);
  return setNumbers(moment.graph, id, ['scale'], isOne ? [x] : [x, y]);
}

export function groupGizmo(moment: Moment, id: string): Gizmo {
  const { graph } = moment;
  const output = lookUp(moment.outputs, id);
  const { center, rotation, scale } = output.node.values;
  const matrix = output.kind.family === 'group' ? output.node.values.matrix : undefined;
  const placement = placementOf(moment, id);
  const box = boxOf(moment, id);
  const canMove = isFree(graph, matrix ?? center);
  const pivot: Vec2 = box && canMove ? [(box[0] + box[2]) / 2, (box[1] + box[3]) / 2] : [0, 0];
  const [x, y] = mapPoint(placement, pivot);

  /** Writes a new placement. Unless it is a matrix, `changed` has all of it but the centre. */
  function place(changed: Graph, { a, b, c, d, e, f }: DOMMatrix, round = brief): Graph {
    if (matrix) return setNumbers(graph, id, ['matrix'], [...[a, b, c, d].map(brief), round(e), round(f)]);
    return canMove ? setNumbers(changed, id, ['center'], [round(e), round(f)]) : changed;
  }

  const move: Handle['drag'] = (from, to, { snaps, round }) => {
    const step = stepOf(...minus(mapPoint(placement, to), mapPoint(placement, from)), snaps);
    return place(graph, new DOMMatrix().translate(...step).multiply(placement), round);
  };

  const turn: Handle['drag'] = (from, to, { snaps }) => {
    const [angle] = matrix ? [Math.atan2(placement.b, placement.a)] : numbersAt(moment, id, ['rotation']);
    const [start, end] = [from, to].map((point) => minus(mapPoint(placement, point), [x, y]));
    const turned = turnOf(angle, start, end, snaps);
    const about = new DOMMatrix()
      .translate(x, y)
      .rotate((turned - angle) / DEGREE)
      .translate(-x, -y);
    return place(matrix ? graph : setNumbers(graph, id, ['rotation'], [turned]), about.multiply(placement));
  };

  // As for a shape, a corner stretches a use that has a size, and with Shift it scales all of it.
  const { size } = output.kind.slots;
  const canStretch =
    size?.holds === 'numbers' && size.unit === 'length' && isFree(graph, output.node.values.size);
  const resize: Handle['drag'] = (from, to, { snaps, round }) => {
    if (canStretch && !snaps) {
      const growth = (axis: number) =>
        2 * (Math.abs(to[axis] - pivot[axis]) - Math.abs(from[axis] - pivot[axis]));
      const stretched = numbersAt(moment, id, ['size']).map((length, axis) =>
        fitToSlot(size, round(length + growth(axis))),
      );
      return setNumbers(graph, id, ['size'], stretched);
    }
    const factor = factorOf(minus(from, pivot), minus(to, pivot));
    const scaled = placement.scale(factor, factor, 1, ...pivot);
    return place(matrix ? graph : multiplyScale(moment, id, factor), scaled);
  };

  const handles: (Handle | false)[] = [
    canMove && { label: 'Position', look: 'move', at: pivot, drag: move },
    isFree(graph, matrix ?? rotation) && {
      label: 'Rotation',
      look: 'turn',
      at: [pivot[0], box?.[1] ?? 0],
      drag: turn,
    },
    ...(box && hasScale(output) && isFree(graph, matrix ?? scale) ? cornersOf(box, resize) : []),
  ];
  const outer = frameAround(moment, id);
  return {
    frame: outer.multiply(placement),
    outer,
    box,
    handles: handles.filter((handle) => handle !== false),
  };
}
