import type { Bounds } from '@isofield/field';
import { type Scene, scene } from '@isofield/scene';
import { useMemo } from 'react';
import { pictureOf, sceneOf } from '../graph/build.ts';
import { lookUp, SCENE } from '../graph/graph.ts';
import { useClock } from '../state/clock.ts';
import { useEditor } from '../state/editor.ts';
import { useWorkspace } from '../state/workspace.ts';
import { extentOf } from './extent.ts';
import type { Moment } from './moment.ts';

const BLANK: Bounds = [-200, -200, 200, 200];

/** Moments at which an animation is measured. Odd, so that they don't all fall on the same beat. */
const SAMPLES = 23;

type EditorState = ReturnType<typeof useEditor.getState>;

/** The node that the canvas shows: the scene, or the selected one if that is asked for and looks like anything. */
function rootOf({ selection, outputs }: EditorState, isSolo: boolean): string {
  const id = selection.at(-1);
  return isSolo && id && lookUp(outputs, id).kind.group !== 'value' ? id : SCENE;
}

export function useShown(): Scene {
  const isSolo = useWorkspace((state) => state.isSolo);
  const output = useEditor((state) => lookUp(state.outputs, rootOf(state, isSolo)));
  const background = useEditor(({ outputs }) =>
    output.kind.group === 'paint' ? pictureOf(outputs).background : undefined,
  );
  return useMemo(() => {
    const alone = sceneOf(output) ?? scene([]);
    return background ? scene(alone.layers, { background }) : alone;
  }, [output, background]);
}

export function currentMoment(): Moment {
  const state = useEditor.getState();
  const { graph, outputs } = state;
  return {
    graph,
    outputs,
    time: useClock.getState().time,
    root: rootOf(state, useWorkspace.getState().isSolo),
  };
}

/** A box around a scene all through its animation. */
export function frameFor(picture: Scene, margin: number): Bounds {
  const { duration } = useEditor.getState().graph;
  const times = Array.from({ length: SAMPLES }, (_, step) => (step * duration) / SAMPLES);
  return extentOf(picture, times, margin) ?? BLANK;
}

/** Room around a drawing that is fitted to the canvas, as a share of its longer side. */
export const MARGIN = 0.1;

export interface ViewProps {
  picture: Scene;
  /** The part of the world in view, which each view starts from and keeps up to date. A new one starts afresh. */
  camera: { bounds: Bounds };
}

export const SCOPES = [
  { value: 'scene', label: 'Scene' },
  { value: 'node', label: 'Selected node' },
] as const;
