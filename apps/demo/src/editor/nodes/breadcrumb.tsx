import { ChevronRight } from 'lucide-react';
import { Fragment } from 'react';
import { countUses } from '../graph/components/definitions.ts';
import { toLabel } from '../graph/slots.ts';
import { leaveTo } from '../state/components.ts';
import { useEditor } from '../state/editor.ts';

export const describeUses = (count: number) =>
  count === 0 ? 'not used' : count === 1 ? '1 use' : `${count} uses`;

/** The way from the scene to the open component. */
export function Breadcrumb() {
  const trail = useEditor(({ graph }) => graph.inside?.trail);
  const name = trail?.at(-1)?.name;
  const uses = useEditor(({ graph }) => (name === undefined ? 0 : countUses(graph, name)));
  if (!trail || name === undefined) return null;
  const outer = ['Scene', ...trail.slice(0, -1).map((step) => toLabel(step.name))];
  return (
    <nav className="breadcrumb" aria-label="Breadcrumb">
      {outer.map((label, depth) => (
        <Fragment key={trail[depth].name}>
          <button
            type="button"
            aria-label={`Back to ${label}`}
            title="Esc goes up"
            onClick={() => leaveTo(depth)}
          >
            {label}
          </button>
          <ChevronRight size={14} aria-hidden />
        </Fragment>
      ))}
      <strong aria-current="location">{toLabel(name)}</strong>
      <small>{describeUses(uses)}</small>
    </nav>
  );
}
