import { useEditor } from './editor.ts';

/** Gives the focus to what the first selector that finds anything finds. */
export const focusOn = (...selectors: string[]) =>
  selectors
    .map((selector) => document.querySelector<HTMLElement>(selector))
    .find(Boolean)
    ?.focus();

/** When an edit takes away the control that had the focus, its pane gets it, and Tab goes on from there. */
export function keepFocusInPanes(): void {
  let last: { control: Element; pane: HTMLElement | null } | undefined;
  document.addEventListener('focusin', ({ target }) => {
    if (target instanceof Element && !target.closest('dialog'))
      last = { control: target, pane: target.closest('.graph, .inspector') };
  });
  const restore = () => {
    if (document.activeElement === document.body && !last?.control.isConnected) last?.pane?.focus();
  };
  useEditor.subscribe(() => requestAnimationFrame(restore));
}
