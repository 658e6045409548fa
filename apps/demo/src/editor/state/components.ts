// What can be done with components, from a key or a button.

import { build } from '../graph/build.ts';
import { separate } from '../graph/components/definitions.ts';
import { LayersApart, makeComponent } from '../graph/components/grouping.ts';
import { ungroup } from '../graph/components/ungrouping.ts';
import type { Graph } from '../graph/graph.ts';
import { enter, openAt, trailOf, trailTo } from '../graph/sheets.ts';
import { edit, editOrThrow, select, selectedOutput, show, useEditor } from './editor.ts';
import { attempt, complain, dismiss, tell } from './notices.ts';

const REFUSED = 'That can’t be made a component';

/** `prepare` changes the graph first, in the same step of the history. */
export function groupSelection(prepare?: (graph: Graph) => Graph): void {
  const { selection, graph: before } = useEditor.getState();
  try {
    let joining = '';
    editOrThrow((graph, outputs) => {
      const ready = prepare?.(graph) ?? graph;
      const made = makeComponent(ready, build(ready, outputs), selection);
      ({ joining } = made);
      return made;
    });
    dismiss(REFUSED);
    if (joining)
      tell(`${joining} went in too`, 'A component has one result, so it took in what joins the selection.');
  } catch (error) {
    const remedy = error instanceof LayersApart && {
      label: 'Bring them together',
      run() {
        const isCurrent = useEditor.getState().graph === before;
        if (isCurrent) select(selection);
        groupSelection(isCurrent ? error.gather : undefined);
      },
    };
    complain(REFUSED, error, remedy || undefined);
  }
}

export const ungroupSelection = () => edit((graph) => ungroup(graph, useEditor.getState().selection));

export const makeSeparate = (id: string) => edit((graph) => separate(graph, id));

/** Shows another sheet. That is no step of the history, but each step remembers the sheet that it was made on. */
const goTo = (to: (graph: Graph) => Graph, selection: readonly string[] = []) =>
  attempt('That can’t be entered', () => show({ graph: to(useEditor.getState().graph), selection }));

export const enterUse = (id: string) => goTo((graph) => enter(graph, id));

export const enterComponent = (name: string) => goTo((graph) => openAt(graph, trailTo(graph, name)));

/** Goes back along the trail, until so many steps of it are left. It selects the use that it comes out of. */
export function leaveTo(depth: number): void {
  const trail = trailOf(useEditor.getState().graph);
  const use = trail[depth]?.use;
  if (trail[depth]) goTo((graph) => openAt(graph, trail.slice(0, depth)), use ? [use] : []);
}

export const leaveComponent = () => leaveTo(trailOf(useEditor.getState().graph).length - 1);

/** Enters the selected use, or with none leaves the open component. */
export function enterOrLeave(): void {
  const state = useEditor.getState();
  if (selectedOutput(state)?.kind.family === 'use') enterUse(state.selection[0]);
  else leaveComponent();
}

/** Stays in the open component, but sees it through another of its uses. */
export function switchUse(use: string): void {
  const { graph, selection } = useEditor.getState();
  const trail = trailOf(graph);
  const { name } = trail[trail.length - 1];
  show({ graph: openAt(graph, trail.with(-1, { name, use })), selection });
}
