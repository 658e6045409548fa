import { contains, type Vec2 } from '@isofield/field';
import type { Stage } from '@isofield/renderer';
import { fieldOf, timeFor } from '../graph/build.ts';
import { type Graph, lookUp } from '../graph/graph.ts';
import { edit, select, useEditor } from '../state/editor.ts';
import { type Grip, type Rig, rigOf } from './handles.ts';
import { frameAround } from './moment.ts';
import { currentMoment } from './shown.ts';

/** A press that moves less than this many pixels is a click. */
const SLOP = 3;

function toFrame(frame: DOMMatrix, [x, y]: Vec2): Vec2 {
  const point = frame.inverse().transformPoint({ x, y });
  return [point.x, point.y];
}

/** The graph after a drag between two points of the world. */
function dragged(stage: Stage, { frame }: Rig, grip: Grip, from: Vec2, to: Vec2, snaps: boolean): Graph {
  const digits = Math.min(
    15,
    Math.max(0, Math.ceil(Math.log10(stage.view.zoom * Math.hypot(frame.a, frame.b)) - 0.3)),
  );
  const round = (length: number) => Number(length.toFixed(digits));
  return grip.drag(toFrame(frame, from), toFrame(frame, to), { snaps, round });
}

export const dragGrip = (...drag: Parameters<typeof dragged>) => edit(() => dragged(...drag), 'canvas');

/** Follows a press until it ends, and then says whether it was only a click. */
function follow(press: PointerEvent, onDrag: (event: PointerEvent) => void, onClick?: () => void): void {
  const lifetime = new AbortController();
  let isDrag = false;
  const onEvent = (event: PointerEvent) => {
    if (event.pointerId !== press.pointerId) return;
    isDrag ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) >= SLOP;
    if (event.type !== 'pointermove') lifetime.abort();
    else if (isDrag) onDrag(event);
    if (event.type === 'pointerup' && !isDrag) onClick?.();
  };
  for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const)
    document.addEventListener(type, onEvent, { signal: lifetime.signal });
}

export function holdGrip(stage: Stage, press: PointerEvent, rig: Rig, grip: Grip): void {
  const from = stage.toWorld(press);
  follow(press, (event) => dragGrip(stage, rig, grip, from, stage.toWorld(event), event.shiftKey));
}

const moveGripOf = ({ grips }: Rig) => grips.find(({ look }) => look === 'move');

/** Moves all the selected shapes along with a press. */
function holdSelection(stage: Stage, press: PointerEvent, onClick: () => void): void {
  const [moment, from] = [currentMoment(), stage.toWorld(press)];
  const { selection } = useEditor.getState();
  const moveAll = (event: PointerEvent) =>
    selection.reduce((graph, id) => {
      const rig = rigOf({ ...moment, graph }, id);
      const grip = moveGripOf(rig);
      return grip ? dragged(stage, rig, grip, from, stage.toWorld(event), event.shiftKey) : graph;
    }, moment.graph);
  follow(press, (event) => edit(() => moveAll(event), 'canvas'), onClick);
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
  const onClick = () => select([seen ?? held ?? []].flat());
  if (held && !selection.includes(held)) select([held]);
  if (held && moveGripOf(rigOf(currentMoment(), held))) {
    // This keeps the stage from panning.
    press.preventDefault();
    holdSelection(stage, press, onClick);
  } else follow(press, () => {}, onClick);
}
