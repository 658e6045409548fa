import { contains, type Vec2 } from '@isofield/field';
import type { Stage } from '@isofield/renderer';
import { fieldOf, timeFor } from '../graph/build.ts';
import { type Graph, lookUp } from '../graph/graph.ts';
import { edit, select, useEditor } from '../state/editor.ts';
import { type Gizmo, type Handle, moveOf } from './handles.ts';
import { frameAround } from './moment.ts';
import { follow } from './presses.ts';
import { currentMoment } from './shown.ts';

function toFrame(frame: DOMMatrix, [x, y]: Vec2): Vec2 {
  const point = frame.inverse().transformPoint({ x, y });
  return [point.x, point.y];
}

/** The graph after a drag between two points of the world. */
function dragged(
  stage: Stage,
  { frame }: Pick<Gizmo, 'frame'>,
  handle: Pick<Handle, 'drag'>,
  from: Vec2,
  to: Vec2,
  snaps: boolean,
): Graph {
  const digits = Math.min(
    15,
    Math.max(0, Math.ceil(Math.log10(stage.view.zoom * Math.hypot(frame.a, frame.b)) - 0.3)),
  );
  const round = (length: number) => Number(length.toFixed(digits));
  return handle.drag(toFrame(frame, from), toFrame(frame, to), { snaps, round });
}

export const dragHandle = (...drag: Parameters<typeof dragged>) => edit(() => dragged(...drag), 'canvas');

export function holdHandle(stage: Stage, press: PointerEvent, gizmo: Gizmo, handle: Handle): void {
  const from = stage.toWorld(press);
  follow(press, {
    onDrag: (event) => dragHandle(stage, gizmo, handle, from, stage.toWorld(event), event.shiftKey),
  });
}

/** What moves some nodes along with a press, and selects them. */
function moverOf(stage: Stage, press: PointerEvent, ids: string[]): (event: PointerEvent) => void {
  const [moment, from] = [currentMoment(), stage.toWorld(press)];
  const moveAll = (event: PointerEvent) =>
    ids.reduce((graph, id) => {
      const move = moveOf({ ...moment, graph }, id);
      return move ? dragged(stage, move, move, from, stage.toWorld(event), event.shiftKey) : graph;
    }, moment.graph);
  return (event) => {
    select(ids);
    edit(() => moveAll(event), 'canvas');
  };
}

/** The selected shape, if the point is inside it. It may be out of sight, as one that cuts another is. */
function selectedUnder(point: Vec2): string | undefined {
  const moment = currentMoment();
  return useEditor.getState().selection.find((id) => {
    const output = lookUp(moment.outputs, id);
    const field = output.kind.group === 'shape' && fieldOf(output);
    const [x, y] = toFrame(frameAround(moment, id), point);
    return field && Number.isFinite(x + y) && contains(field, x, y, timeFor(field, moment.time));
  });
}

/** A press on a shape selects it and drags it. A press on nothing pans, or lets the selection go if it is a click. */
export function pressCanvas(stage: Stage, press: PointerEvent): void {
  if (press.button !== 0 || !press.isPrimary) return;
  const { selection, outputs } = useEditor.getState();
  const hit = stage.pick(press);
  const seen = [hit?.shape, hit?.layer].find((id) => id && outputs.has(id));
  const held = selectedUnder(stage.toWorld(press)) ?? seen;
  if (held && press.shiftKey && !selection.includes(held)) {
    select([...selection, held]);
    return;
  }
  const ids = held && !selection.includes(held) ? [held] : [...selection];
  // A finger may yet be the first of a pinch.
  if (press.pointerType !== 'touch') select(ids);
  follow(press, {
    onDrag: held && moveOf(currentMoment(), held) ? moverOf(stage, press, ids) : undefined,
    onClick: () => select([seen ?? held ?? []].flat()),
  });
}
