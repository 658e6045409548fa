import { lookUp, type Values } from '../graph/graph.ts';
import { setShape } from '../inputs/kernel.ts';
import { edit } from '../state/editor.ts';
import { Entry } from '../ui/entry.tsx';
import { parseNumber } from './numbers.ts';
import { Row } from './row.tsx';

/** What the user declares of a kernel, beyond its text. */
export function Promises({ name, declaration }: { name: string; declaration: Values }) {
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
