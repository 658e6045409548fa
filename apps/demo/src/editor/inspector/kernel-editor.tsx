import { javascript } from '@codemirror/lang-javascript';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { type Diagnostic, linter } from '@codemirror/lint';
import { EditorView, lineNumbers } from '@codemirror/view';
import { KernelSourceError } from '@isofield/compiler';
import { tags } from '@lezer/highlight';
import { minimalSetup } from 'codemirror';
import { useEffect, useRef, useState } from 'react';
import { lookUp, type Values } from '../graph/graph.ts';
import { setShape, withKernel } from '../inputs/kernel.ts';
import { edit, editOrThrow, useEditor } from '../state/editor.ts';
import { messageOf } from '../state/notices.ts';
import { Entry } from '../ui/entry.tsx';
import { parseNumber } from './numbers.ts';
import { Row } from './row.tsx';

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
  const shape = shapeNow(name);
  if (shape?.text === undefined) return [];
  try {
    const declaration = withKernel(shape.declaration, shape.text);
    const isNew = JSON.stringify(declaration.kernel) !== JSON.stringify(shape.declaration.kernel);
    if (isNew) editOrThrow((graph) => setShape(graph, name, { declaration }), `kernel/${name}`);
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

function Promises({ name, declaration }: { name: string; declaration: Values }) {
  const { exact, lipschitz, boundingRadius } = declaration;
  const declare = (changes: () => Values) =>
    edit((graph) =>
      setShape(graph, name, { declaration: { ...lookUp(graph.shapes, name).declaration, ...changes() } }),
    );
  const shown = (value: unknown) =>
    value === undefined ? '' : typeof value === 'number' ? `${value}` : 'a formula';
  const read = (text: string) => (text ? parseNumber(text) : undefined);
  return (
    <details>
      <summary>What you know of it</summary>
      <Row label="Exact" help="A promise that the value is the true distance everywhere.">
        <input
          type="checkbox"
          aria-label="Exact"
          checked={exact === true}
          onChange={({ target }) => declare(() => ({ exact: target.checked, lipschitz: undefined }))}
        />
      </Row>
      <Row
        label="Steepest"
        help="A promise that the value changes by at most this much per unit. It speeds drawing up."
      >
        <Entry
          aria-label="Steepest"
          placeholder="unknown"
          disabled={exact === true}
          value={shown(lipschitz)}
          onCommit={(text) => declare(() => ({ lipschitz: read(text) }))}
        />
      </Row>
      <Row
        label="Reach"
        help="The shape is cut off at this distance from its centre. Views and exports then fit it."
      >
        <Entry
          aria-label="Reach"
          placeholder="endless"
          value={shown(boundingRadius)}
          onCommit={(text) => declare(() => ({ boundingRadius: read(text) }))}
        />
      </Row>
    </details>
  );
}

/** The text of one of the user's kernels, with its mistakes marked. */
export default function KernelEditor({ name }: { name: string }) {
  const host = useRef<HTMLDivElement>(null);
  const declaration = useEditor(({ graph }) => graph.shapes.get(name)?.declaration);
  const [mistake, setMistake] = useState<string>();

  useEffect(() => {
    const textNow = () => shapeNow(name)?.text ?? NO_TEXT;
    const lint = (editor: EditorView) => {
      const found = check(name, editor);
      setMistake(found[0]?.message);
      return found;
    };
    const view = new EditorView({
      parent: host.current ?? undefined,
      doc: textNow(),
      extensions: [
        syntaxHighlighting(COLORS),
        minimalSetup,
        lineNumbers(),
        javascript({ typescript: true }),
        linter(lint, { delay: PAUSE_MS }),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ 'aria-label': 'Kernel' }),
        EditorView.domEventHandlers({ blur: (_, editor) => void lint(editor) }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          const text = state.doc.toString();
          if (docChanged && text !== textNow())
            edit((graph) => setShape(graph, name, { text }), `kernel/${name}`);
        }),
      ],
    });
    // Undo and redo change the text from outside.
    const stop = useEditor.subscribe(({ graph }, before) => {
      const { doc } = view.state;
      if (graph.shapes !== before.graph.shapes && doc.toString() !== textNow())
        view.dispatch({ changes: { from: 0, to: doc.length, insert: textNow() } });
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
