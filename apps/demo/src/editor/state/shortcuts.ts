// Keys, the clipboard and dropped files, anywhere on the page.
import { chooseFiles, takeFiles, takeText } from '../inputs/intake.ts';
import { openPalette } from '../nodes/palette.ts';
import { togglePlaying } from './clock.ts';
import {
  copySelection,
  deleteSelection,
  duplicateSelection,
  frameSelection,
  selectAll,
  tidy,
} from './commands.ts';
import { enterOrLeave, groupSelection, leaveComponent, ungroupSelection } from './components.ts';
import { restoreLatest } from './drawings.ts';
import { endGesture, redo, select, undo, useEditor } from './editor.ts';
import { focusOn } from './focus.ts';
import { attempt, markSeen } from './notices.ts';
import { saveOpen } from './opening.ts';
import { fitGraph, showDialog, useWorkspace } from './workspace.ts';

/** `Ctrl` stands for ⌘ too. */
const KEYS: Record<string, () => unknown> = {
  'Ctrl+z': undo,
  'Ctrl+Shift+z': redo,
  'Ctrl+y': redo,
  'Ctrl+s': saveOpen,
  'Ctrl+o': chooseFiles,
  'Ctrl+d': duplicateSelection,
  'Ctrl+a': selectAll,
  'Ctrl+g': () => groupSelection(),
  'Ctrl+Shift+g': ungroupSelection,
  e: enterOrLeave,
  j: frameSelection,
  a: () => openPalette(),
  l: tidy,
  f: fitGraph,
  g: () => focusOn('.react-flow__node.selected', '.react-flow__node'),
  o: () => focusOn('.inspector .scroll :is(input, button, select, summary)'),
  delete: deleteSelection,
  backspace: deleteSelection,
  escape: () => (useEditor.getState().selection.length > 0 ? select([]) : leaveComponent()),
  ' ': togglePlaying,
  '?': () => showDialog('help'),
};

/** In the gallery, what there is to undo is a deletion. */
const GALLERY_KEYS: typeof KEYS = { 'Ctrl+z': restoreLatest };

const TYPING = 'input[type=text], select, textarea, [contenteditable]';
const WHILE_TYPING = ['Ctrl+z', 'Ctrl+Shift+z', 'Ctrl+y', 'Ctrl+s', 'Ctrl+o'];

const isIn = ({ target }: Event, selector: string) =>
  target instanceof Element && target.closest(selector) !== null;

/** The focus is no guide to this: it falls to the page when a dialog's button goes away. */
const isDialogOpen = () => document.querySelector('dialog[open]') !== null;

/** A Greek or Russian letter counts as the Latin one that shares its key. */
const nameOf = ({ key, code }: KeyboardEvent) =>
  (/^(?!\p{sc=Latin})\p{L}$/u.test(key) ? code.replace('Key', '') : key).toLowerCase();

function onKey(event: KeyboardEvent): void {
  const prefix = event.ctrlKey || event.metaKey ? `Ctrl+${event.shiftKey ? 'Shift+' : ''}` : '';
  const key = prefix + nameOf(event);
  const keys = useWorkspace.getState().dialog === 'gallery' ? GALLERY_KEYS : isDialogOpen() ? {} : KEYS;
  if (!Object.hasOwn(keys, key) || event.altKey || event.defaultPrevented) return;
  // Out of the text, the letters are commands again.
  if (isIn(event, TYPING) && key === 'escape') (event.target as HTMLElement).blur();
  if (isIn(event, TYPING) && !WHILE_TYPING.includes(key)) return;
  if (key === ' ' && isIn(event, 'button, a, summary, input, .react-flow__node')) return;
  event.preventDefault();
  keys[key]();
}

const isForText = (event: Event) => isIn(event, TYPING) || isDialogOpen();

function onCopy(event: ClipboardEvent): void {
  if (isForText(event) || !getSelection()?.isCollapsed) return;
  attempt('That can’t be copied', () => {
    const text = copySelection();
    if (!text) return;
    event.preventDefault();
    event.clipboardData?.setData('text/plain', text);
    if (event.type === 'cut') deleteSelection();
  });
}

function onPaste(event: ClipboardEvent): void {
  if (isForText(event) || !event.clipboardData) return;
  event.preventDefault();
  const { files } = event.clipboardData;
  if (files.length > 0) takeFiles([...files]);
  else takeText(event.clipboardData.getData('text/plain'));
}

function onDrag(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  document.body.classList.toggle('dropping', event.type === 'dragover');
  if (event.type === 'drop') takeFiles([...event.dataTransfer.files]);
}

export function listenToPage(): void {
  document.addEventListener('keydown', onKey);
  document.addEventListener('copy', onCopy);
  document.addEventListener('cut', onCopy);
  document.addEventListener('paste', onPaste);
  for (const type of ['dragover', 'dragleave', 'drop'] as const) document.addEventListener(type, onDrag);
  for (const type of ['pointerdown', 'focusout'])
    document.addEventListener(type, endGesture, { capture: true });
  for (const type of ['pointerdown', 'keydown', 'paste', 'drop'])
    document.addEventListener(type, markSeen, { capture: true });
}
