import type { Vec2 } from '@isofield/field';
import type { Stage } from '@isofield/renderer';
import type { KeyboardEvent } from 'react';
import { DIRECTIONS } from '../../shell/arrows.ts';
import { useClock } from '../state/clock.ts';
import { selectedOutput, useEditor } from '../state/editor.ts';
import { dragHandle, holdHandle } from './dragging.ts';
import type { Handle } from './gizmo.ts';
import { gizmoOf } from './handles.ts';
import { currentMoment } from './shown.ts';

/** Pixels from a shape's box to the handle that turns it. */
const STALK = 26;

/** The selected node's box and handles, over the canvas. It is rendered again with each frame that moves the view. */
export function Overlay({ stage }: { stage: Stage }) {
  const id = useEditor((state) => selectedOutput(state) && state.selection[0]);
  useEditor(({ outputs }) => id && outputs);
  useClock(({ time }) => id && time);
  if (!id) return null;
  const gizmo = gizmoOf(currentMoment(), id);
  const { frame, box, handles } = gizmo;
  if (!frame.inverse().is2D) return null;

  function onCanvas(x: number, y: number): Vec2 {
    const point = frame.transformPoint({ x, y });
    return stage.toCanvas(point.x, point.y);
  }

  function placeOf({ at, look }: Handle): Vec2 {
    const [x, y] = onCanvas(...at);
    const reach = look === 'turn' ? STALK / Math.hypot(frame.c, frame.d) : 0;
    return [x - frame.c * reach, y - frame.d * reach];
  }

  function nudge(event: KeyboardEvent, handle: Handle): void {
    const direction = DIRECTIONS[event.key];
    if (!direction) return;
    event.preventDefault();
    const [[x, y], step] = [placeOf(handle), event.shiftKey ? 20 : 3];
    dragHandle(
      stage,
      gizmo,
      handle,
      stage.toWorld(x, y),
      stage.toWorld(x + step * direction[0], y + step * direction[1]),
      false,
    );
  }

  const turn = handles.find(({ look }) => look === 'turn');
  const edge = box && [
    onCanvas(box[0], box[1]),
    onCanvas(box[2], box[1]),
    onCanvas(box[2], box[3]),
    onCanvas(box[0], box[3]),
  ];
  const lines = `${edge ? `M${edge.join('L')}Z` : ''}${turn ? `M${onCanvas(...turn.at)}L${placeOf(turn)}` : ''}`;
  return (
    <div className="overlay">
      <svg aria-hidden="true">
        <path className="casing" d={lines} />
        <path d={lines} />
      </svg>
      {handles.map((handle) => {
        const [left, top] = placeOf(handle);
        return (
          <button
            key={handle.label}
            type="button"
            className="handle"
            data-handle={handle.look}
            style={{ translate: `${left}px ${top}px` }}
            title={handle.label}
            aria-label={`${handle.label} handle`}
            onPointerDown={({ nativeEvent }) => holdHandle(stage, nativeEvent, gizmo, handle)}
            onKeyDown={(event) => nudge(event, handle)}
          />
        );
      })}
    </div>
  );
}
