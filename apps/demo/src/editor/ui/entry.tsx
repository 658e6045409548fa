import { type ComponentProps, type KeyboardEvent, useState } from 'react';

interface EntryProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  value: string;
  onCommit(text: string): void;
  /** For the up and down arrows. Shift makes it ten steps. */
  onStep?(steps: number): void;
}

const ARROWS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

/** A line of text that counts once Enter is pressed or the focus leaves. Escape takes it back. */
export function Entry({ value, onCommit, onStep, ...others }: EntryProps) {
  const [draft, setDraft] = useState<string>();

  function commit(): void {
    setDraft(undefined);
    if (draft !== undefined && draft !== value) onCommit(draft.trim());
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter') commit();
    else if (event.key === 'Escape') setDraft(undefined);
    else if (onStep && event.key in ARROWS) {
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
      type="text"
      autoComplete="off"
      spellCheck={false}
      value={draft ?? value}
      onChange={({ target }) => setDraft(target.value)}
      onFocus={({ target }) => target.select()}
      onBlur={commit}
      onKeyDown={onKeyDown}
      {...others}
    />
  );
}
