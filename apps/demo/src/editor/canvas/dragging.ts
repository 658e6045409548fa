import type { Vec2 } from '@isofield/field';
import type { Stage } from '@isofield/renderer';
import { type Graph, lookUp } from '../graph/graph.ts';
import { upstream } from '../graph/wires.ts';
import { enterUse, switchUse } from '../state/components.ts';
import { edit, select, useEditor } from '../state/editor.ts';
import { type Gizmo, type Handle, mapPoint } from './gizmo.ts';
import { moveOf } from './handles.ts';
import { nodesAt, otherUse, outermostClosed, shapeAround } from './picking.ts';
import { isPlaced } from './placement.ts';
import { follow } from './presses.ts';
import { currentMoment } from './shown.ts';

/** The graph after a drag between two points of the world. */
function dragged(
  stage: Stage,
  { frame, outer = frame }: Pick<Gizmo, 'frame' | 'outer'>,
  handle: Pick<Handle, 'drag'>,
  from: Vec2,
  to: Vec2,
  snaps: boolean,
): Graph {
  const digits = Math.min(
    15,
    Math.max(0, Math.ceil(Math.log10(stage.view.zoom * Math.hypot(outer.a, outer.b)) - 0.3)),
  );
  const round = (length: number) => Number(length.toFixed(digits));
  return handle.drag(mapPoint(frame.inverse(), from), mapPoint(frame.inverse(), to), { snaps, round });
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
  // What is within a group that moves is moved by that.
  const isCarried = (id: string) =>
    ids.some(
      (other) =>
        other !== id && isPlaced(lookUp(moment.outputs, other)) && upstream(moment.graph, other).has(id),
    );
  const moved = ids.filter((id) => !isCarried(id));
  const moveAll = (event: PointerEvent) =>
    moved.reduce((graph, id) => {
      const move = moveOf({ ...moment, graph }, id);
      return move ? dragged(stage, move, move, from, stage.toWorld(event), event.shiftKey) : graph;
    }, moment.graph);
  return (event) => {
    select(ids);
    edit(() => moveAll(event), 'canvas');
  };
}

/** A press on a shape or a group selects it and drags it. A press on nothing pans, or lets the selection go if it is a click. */
export function pressCanvas(stage: Stage, press: PointerEvent): void {
  if (press.button !== 0 || !press.isPrimary) return;
  const [hit, point] = [stage.pick(press), stage.toWorld(press)];
  const use = otherUse(currentMoment(), hit);
  if (use) switchUse(use);
  const [moment, { selection }] = [currentMoment(), useEditor.getState()];
  const nodes = nodesAt(moment, hit, point);
  const seen = press.ctrlKey || press.metaKey ? nodes.at(-1) : outermostClosed(moment, nodes, selection);
  const held = shapeAround(moment, selection, point) ?? seen;
  if (seen && press.shiftKey && !selection.includes(seen)) {
    select([...selection, seen]);
    return;
  }
  const ids = held && !selection.includes(held) ? [held] : [...selection];
  // A finger may yet be the first of a pinch.
  if (press.pointerType !== 'touch') select(ids);
  follow(press, {
    onDrag: held && moveOf(moment, held) ? moverOf(stage, press, ids) : undefined,
    onClick: () => select([seen ?? held ?? []].flat()),
  });
}

/** A double click goes one level into the selected group, or enters the selected use. */
export function descend(stage: Stage, click: MouseEvent): void {
  const [moment, { selection }] = [currentMoment(), useEditor.getState()];
  const nodes = nodesAt(moment, stage.pick(click), stage.toWorld(click));
  const depth = nodes.findIndex((id) => selection.includes(id));
  if (depth < 0) return;
  if (depth + 1 < nodes.length) select([nodes[depth + 1]]);
  else if (lookUp(moment.outputs, nodes[depth]).kind.family === 'use') enterUse(nodes[depth]);
}
