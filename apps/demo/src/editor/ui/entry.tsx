import { type ComponentProps, type KeyboardEvent, useEffect, useRef, useState } from 'react';
import { endGesture } from '../state/editor.ts';

interface EntryProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  value: string;
  onCommit(text: string): void;
  /** After Enter or Escape, or when the focus leaves, whether or not the text changed. */
  onDone?(): void;
  /** For the up and down arrows. Shift makes it ten steps. */
  onStep?(steps: number): void;
}

const ARROWS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

/** A line of text that counts once Enter is pressed, the focus leaves or anything else is pressed. Escape takes it back. */
export function Entry({ value, onCommit, onDone, onStep, ...others }: EntryProps) {
  const [draft, setDraft] = useState<string>();
  const ref = useRef<HTMLInputElement>(null);

  function commit(): void {
    setDraft(undefined);
    if (draft === undefined || draft === value) return;
    endGesture();
    onCommit(draft.trim());
    endGesture();
  }

  // A press may select another node, and so remove this input, before the focus has left it.
  useEffect(() => {
    if (draft === undefined) return;
    const onPress = ({ target }: Event) => target !== ref.current && commit();
    document.addEventListener('pointerdown', onPress, { capture: true });
    return () => document.removeEventListener('pointerdown', onPress, { capture: true });
  });

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter' || event.key === 'Escape') onDone?.();
    if (event.key === 'Enter') commit();
    else if (event.key === 'Escape' && draft !== undefined) {
      event.preventDefault();
      setDraft(undefined);
    } else if (onStep && event.key in ARROWS) {
      event.preventDefault();
      setDraft(undefined);
      onStep(ARROWS[event.key] * (event.shiftKey ? 10 : 1));
    } else if (draft !== undefined && event.key.toLowerCase() === 'z') {
      // While there is a draft, undo is the input's own.
      event.stopPropagation();
    } else if ((event.ctrlKey || event.metaKey) && event.key === 's') commit();
  }

  return (
    <input
      ref={ref}
      type="text"
      autoComplete="off"
      spellCheck={false}
      value={draft ?? value}
      onChange={({ target }) => setDraft(target.value)}
      onFocus={({ target }) => target.select()}
      onBlur={() => {
        commit();
        onDone?.();
      }}
      onKeyDown={onKeyDown}
      {...others}
    />
  );
}
