import { type KeyboardEvent, useEffect, useRef, useState } from 'react';
import { setFormula } from '../graph/formula/editing.ts';
import type { Formula } from '../graph/graph.ts';
import { parseLine } from '../inputs/line.ts';
import { edit, useEditor } from '../state/editor.ts';

/** Each new formula means new shaders, so it waits for a pause in the typing. */
const PAUSE_MS = 500;

/** The text of a Formula node, and what is wrong with it. */
export default function FormulaEditor({ id, formula }: { id: string; formula: Formula }) {
  const [draft, setDraft] = useState<string>();
  const waiting = useRef<string>(undefined);

  function commit(): void {
    const text = waiting.current;
    waiting.current = undefined;
    setDraft(undefined);
    const node = useEditor.getState().graph.nodes.get(id);
    if (text !== undefined && node && text !== node.formula?.text)
      edit((graph, outputs) => setFormula(graph, outputs, id, text, parseLine));
  }

  // A press may select another node, and so remove this box, before the focus has left it.
  useEffect(() => {
    if (draft === undefined) return;
    const timer = setTimeout(commit, PAUSE_MS);
    document.addEventListener('pointerdown', commit, { capture: true });
    return () => {
      clearTimeout(timer);
      document.removeEventListener('pointerdown', commit, { capture: true });
    };
  });

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter') event.preventDefault();
    // Undo and Save must find the text in the drawing.
    const isCommand = (event.ctrlKey || event.metaKey) && /^[szy]$/i.test(event.key);
    if (event.key === 'Enter' || isCommand) commit();
  }

  return (
    <div className="formula">
      <textarea
        aria-label="Formula"
        aria-invalid={formula.mistake !== undefined}
        rows={3}
        spellCheck={false}
        autoCapitalize="off"
        placeholder={
          formula.text === undefined ? 'This one is too long to show. Type another to replace it.' : ''
        }
        value={draft ?? formula.text ?? ''}
        onChange={({ target }) => {
          waiting.current = target.value;
          setDraft(target.value);
        }}
        onKeyDown={onKeyDown}
        onBlur={commit}
      />
      <output className="mistake">{formula.mistake}</output>
    </div>
  );
}
