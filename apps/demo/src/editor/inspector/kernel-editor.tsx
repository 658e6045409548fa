import { defaultKeymap } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { type Diagnostic, linter } from '@codemirror/lint';
import { drawSelection, EditorView, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import { KernelSourceError } from '@isofield/compiler';
import { tags } from '@lezer/highlight';
import { useEffect, useRef, useState } from 'react';
import { compileShape, setShape } from '../inputs/kernel.ts';
import { amend, edit, endGesture, redo, undo, useEditor } from '../state/editor.ts';
import { messageOf } from '../state/notices.ts';
import { Promises } from './promises.tsx';

/** Each new kernel means new shaders, so it waits for a pause in the typing. */
const PAUSE_MS = 400;

const NO_TEXT = '// This kernel came without its text.\n// Type a function to replace it.\n';

const COLORS = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--blend)' },
  { tag: tags.number, color: 'var(--domain)' },
  { tag: tags.comment, color: 'var(--muted)' },
  { tag: tags.function(tags.variableName), color: 'var(--accent)' },
]);

const shapeNow = (name: string) => useEditor.getState().graph.shapes.get(name);

/** Compiles the editor's text. If it is sound it becomes the shape, and if not the shape stays as it was. */
function check(name: string, { state: { doc } }: EditorView): Diagnostic[] {
  if (!shapeNow(name)) return [];
  try {
    amend((graph) => compileShape(graph, name));
    return [];
  } catch (error) {
    const isPlaced = error instanceof KernelSourceError;
    const line = doc.line(Math.min(isPlaced ? error.line : 1, doc.lines));
    const from = Math.min(line.from + (isPlaced ? error.column - 1 : 0), line.to);
    const to = from + (/^\w+|^./.exec(doc.sliceString(from, line.to))?.[0].length ?? 0);
    return [
      {
        from,
        to,
        severity: 'error',
        message: isPlaced ? `Line ${error.line}: ${error.reason}` : messageOf(error),
      },
    ];
  }
}

/** Replaces only what differs, and puts the cursor there. */
function showText(view: EditorView, text: string): void {
  const old = view.state.doc.toString();
  if (old === text) return;
  let [from, to, end] = [0, old.length, text.length];
  while (old[from] === text[from]) from++;
  while (Math.min(to, end) > from && old[to - 1] === text[end - 1]) [to, end] = [to - 1, end - 1];
  view.dispatch({ changes: { from, to, insert: text.slice(from, end) }, selection: { anchor: end } });
}

/** Takes Undo and Redo from the browser's own menus. */
function followEditMenu({ inputType }: InputEvent): boolean {
  const step = { historyUndo: undo, historyRedo: redo }[inputType];
  step?.();
  return step !== undefined;
}

/** The text of one of the user's kernels, with its mistakes marked. */
export default function KernelEditor({ name }: { name: string }) {
  const host = useRef<HTMLDivElement>(null);
  const declaration = useEditor(({ graph }) => graph.shapes.get(name)?.declaration);
  const [mistake, setMistake] = useState<string>();

  useEffect(() => {
    const textNow = () => shapeNow(name)?.text?.replace(/\r\n?/g, '\n') ?? NO_TEXT;
    const lint = (editor: EditorView) => {
      const found = check(name, editor);
      setMistake(found[0]?.message);
      // What is typed between two pauses is one step.
      endGesture();
      return found;
    };
    const view = new EditorView({
      parent: host.current ?? undefined,
      doc: textNow(),
      extensions: [
        syntaxHighlighting(COLORS),
        // It has no history of its own. The drawing's brings back values and wires with the text.
        keymap.of(defaultKeymap),
        highlightSpecialChars(),
        drawSelection(),
        lineNumbers(),
        javascript({ typescript: true }),
        linter(lint, { delay: PAUSE_MS }),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ 'aria-label': 'Kernel' }),
        EditorView.domEventHandlers({ blur: (_, editor) => void lint(editor), beforeinput: followEditMenu }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          const text = state.doc.toString();
          if (docChanged && text !== textNow())
            edit((graph) => setShape(graph, name, { text }), `kernel/${name}`);
        }),
      ],
    });
    // Undo and redo change the text from outside.
    const stop = useEditor.subscribe(({ graph }, before) => {
      if (graph.shapes !== before.graph.shapes) showText(view, textNow());
    });
    return () => {
      stop();
      view.destroy();
    };
  }, [name]);

  return (
    <section className="kernel">
      <div ref={host} />
      <output className="mistake">{mistake}</output>
      {declaration && <Promises name={name} declaration={declaration} />}
    </section>
  );
}
