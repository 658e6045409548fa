import type { Bounds } from '@isofield/field';
import { type Scene, scene } from '@isofield/scene';
import { useMemo } from 'react';
import { lookUp, SCENE } from '../graph/graph.ts';
import { outermost, pictureOf, sceneOf } from '../graph/outputs.ts';
import { allNodes, trailOf } from '../graph/sheets.ts';
import { swatchOver } from '../nodes/swatch.ts';
import { useClock } from '../state/clock.ts';
import { useEditor } from '../state/editor.ts';
import { useWorkspace } from '../state/workspace.ts';
import { extentOf } from './extent.ts';
import type { Moment } from './moment.ts';

const BLANK: Bounds = [-200, -200, 200, 200];

/** Moments at which an animation is measured. Odd, so that they don't all fall on the same beat. */
const SAMPLES = 23;
/** A formula of thousands of parts takes a good part of a second at each. */
const SAMPLES_IF_LONG = 3;

type EditorState = ReturnType<typeof useEditor.getState>;

/**
 * The node that the canvas shows in place of the scene: the selected one if that is asked for, or the output of a
 * component that was entered by no use.
 */
function rootOf({ graph, selection, outputs }: EditorState, isSolo: boolean): string | undefined {
  const isApart = trailOf(graph).some(({ use }) => !use);
  const wanted = [...(isSolo ? selection.slice(-1) : []), ...(isSolo || isApart ? [SCENE] : [])];
  return wanted.find((id) => lookUp(outputs, id).kind.group !== 'value' || lookUp(outputs, id).varies);
}

export function useShown(): Scene {
  const isSolo = useWorkspace((state) => state.isSolo);
  const output = useEditor((state) => {
    const root = rootOf(state, isSolo);
    return root ? lookUp(state.outputs, root) : lookUp(outermost(state.outputs), SCENE);
  });
  const background = useEditor(({ outputs }) =>
    output.kind.group === 'paint' || output.kind.family === 'output'
      ? pictureOf(outputs).background
      : undefined,
  );
  return useMemo(() => {
    if (output.varies) return swatchOver(output, BLANK, 0);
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
  const { graph } = useEditor.getState();
  const count = allNodes(graph).some(({ formula }) => formula?.isLong) ? SAMPLES_IF_LONG : SAMPLES;
  const times = Array.from({ length: count }, (_, step) => (step * graph.duration) / count);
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
