// The drawings that this tab has edited or loaded, each with its history, and how they stand with the library.
import { create } from 'zustand';
import type { Version } from '../files/library.ts';
import { toText } from '../files/write.ts';
import type { Graph } from '../graph/graph.ts';
import { wholeOf } from '../graph/sheets.ts';
import { type Drawing, useEditor } from './editor.ts';

export interface Kept {
  /** As it was last shown. */
  drawing: Drawing;
  /** Where the library has it. It starts as the drawing's key. */
  place: string;
  /** The version that this tab last stored or loaded. */
  savedAt?: number;
  savedGraph?: Graph;
  /** Why the library does not hold what was last shown: storing failed, or another tab has been at it. */
  trouble?: 'failed' | 'changed' | 'deleted';
}

export type Status = 'untouched' | 'saving' | 'saved' | 'otherFailed' | NonNullable<Kept['trouble']>;

/** Of the drawings that are safely stored, only this many keep their history in memory. */
const MOST_KEPT = 10;

/** By key. The one that was shown last comes last. */
const kept = new Map<string, Kept>();

export const useSaving = create<{ status: Status }>(() => ({ status: 'untouched' }));

/** Whether its latest edits are only in this tab. */
export const isDue = ({ drawing, savedGraph }: Kept) => wholeOf(drawing.graph) !== savedGraph;

export const listDue = () => [...kept.values()].filter(isDue);

export const keptAt = (place: string) => [...kept.values()].findLast((one) => one.place === place);

/** The open drawing, unless it is an example or a link that has not been edited. */
export const keptOpen = () => kept.get(useEditor.getState().key);

export function keep(one: Kept): void {
  kept.delete(one.drawing.key);
  kept.set(one.drawing.key, one);
  for (const old of [...kept.values()].slice(0, -MOST_KEPT)) if (!isDue(old)) kept.delete(old.drawing.key);
}

export function versionOf({ drawing: { key, graph }, place, savedAt: basedOn }: Kept): Version {
  const savedAt = Math.max(Date.now(), (basedOn ?? 0) + 1);
  return { place, basedOn, drawing: { title: graph.title, text: toText(graph), savedAt, by: key } };
}

export function showStatus(): void {
  const open = keptOpen();
  const hasFailed = listDue().some(({ trouble }) => trouble === 'failed');
  const usual = !open ? 'untouched' : isDue(open) ? 'saving' : 'saved';
  useSaving.setState({ status: open?.trouble ?? (hasFailed ? 'otherFailed' : usual) });
}

/** Notes in the tab's history entry what a reload, or the Back button, should open. */
export function rememberPlace(): void {
  const { key, fragment = '' } = useEditor.getState();
  const place = keptOpen()?.place;
  if (history.state?.by !== key || history.state.place !== place || location.hash !== fragment)
    history.replaceState({ place, by: key }, '', location.pathname + location.search + fragment);
}
