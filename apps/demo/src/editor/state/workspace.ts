// What is in view. None of it is part of a drawing.
import type { ViewMode } from '@isofield/visualizer';
import type { SolidMode } from '@isofield/visualizer/element';
import { create } from 'zustand';
import type { Output } from '../graph/outputs.ts';
import { sheetKey, useEditor } from './editor.ts';

/** One line of the picker. */
export interface Choice {
  readonly id: string;
  readonly label: string;
  readonly group: string;
  readonly help?: string;
  /** More words that find it. */
  readonly keywords?: string;
  /** Whether it is listed only once a search names this word. */
  readonly onlyFor?: string;
  /** For its icon and its colour. */
  readonly look?: string;
  readonly preview?: () => Output | undefined;
  readonly run: () => unknown;
}

interface Workspace {
  readonly view: 'edit' | ViewMode | SolidMode;
  /** Whether the canvas shows the selected node in place of the scene. */
  readonly isSolo: boolean;
  /** Which of the two a phone shows. */
  readonly tab: 'graph' | 'inspector';
  readonly dialog?: 'gallery' | 'export' | 'share' | 'help';
  readonly picker?: { readonly title: string; readonly choices: readonly Choice[] };
  readonly selectedWires: readonly string[];
  /** The frame whose title is being typed. */
  readonly retitled?: string;
  /** Counts requests to bring the whole graph into view. */
  readonly graphFits: number;
}

export const useWorkspace = create<Workspace>(() => ({
  view: 'edit',
  isSolo: false,
  tab: 'graph',
  selectedWires: [],
  graphFits: 0,
}));

export const showDialog = (dialog: Workspace['dialog']) => useWorkspace.setState({ dialog });

export const closeDialog = () => showDialog(undefined);

/** Opens the picker. `later` is the list again, with what had to be loaded. */
export function pick(title: string, choices: readonly Choice[], later?: Promise<readonly Choice[]>): void {
  const picker = { title, choices };
  useWorkspace.setState({ picker });
  later?.then((all) => {
    if (useWorkspace.getState().picker === picker) useWorkspace.setState({ picker: { title, choices: all } });
  });
}

export const fitGraph = () => useWorkspace.setState(({ graphFits }) => ({ graphFits: graphFits + 1 }));

// A picker's choices and a selected wire name nodes of the sheet that was open.
useEditor.subscribe((now, before) => {
  if (sheetKey(now) !== sheetKey(before))
    useWorkspace.setState({ picker: undefined, selectedWires: [], retitled: undefined });
});
