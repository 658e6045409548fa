import { CopyPlus, Paintbrush, Plus, Trash2 } from 'lucide-react';
import { lazy, memo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { layerFor } from '../graph/adding.ts';
import { retype } from '../graph/edits.ts';
import { isParam, SCENE, withNode } from '../graph/graph.ts';
import { titleOf } from '../graph/kinds.ts';
import { rename } from '../graph/naming.ts';
import type { Output } from '../graph/outputs.ts';
import { openName } from '../graph/sheets.ts';
import { toLabel } from '../graph/slots.ts';
import { stripesIn, toStripeMask } from '../graph/stripes.ts';
import { Badge } from '../nodes/badge.tsx';
import { openPalette } from '../nodes/palette.ts';
import { deleteSelection, duplicateSelection } from '../state/commands.ts';
import { edit, select, useEditor } from '../state/editor.ts';
import { Button } from '../ui/button.tsx';
import { Entry } from '../ui/entry.tsx';
import { ICONS, lookOf } from '../ui/looks.ts';
import { OnDemand } from '../ui/on-demand.tsx';
import { Segments } from '../ui/segments.tsx';
import { ComponentList, InterfaceSection, UseSection } from './components.tsx';
import { ParamValue, Slots } from './slot-editor.tsx';

const FormulaEditor = lazy(() => import('./formula-editor.tsx'));
const KernelEditor = lazy(() => import('./kernel-editor.tsx'));
const SourceEditor = lazy(() => import('./source-editor.tsx'));

/** The options that have a section of their own. */
const PLACEMENTS: Record<string, readonly string[]> = {
  shape: ['center', 'rotation', 'color'],
  use: ['center', 'rotation', 'scale'],
  group: ['center', 'rotation', 'scale', 'matrix'],
};

function Parameters() {
  const ids = useEditor(
    useShallow(({ graph }) => [...graph.nodes].flatMap(([id, { kind }]) => (isParam(kind) ? id : []))),
  );
  if (ids.length === 0) return null;
  return (
    <section>
      <h3>Parameters</h3>
      {ids.map((id) => (
        <ParamValue key={id} id={id} />
      ))}
    </section>
  );
}

/** For a function that works on numbers, points or colours alike, which it is. */
function TypeSwitch({ id, output: { kind, type } }: { id: string; output: Output }) {
  const open = Object.values(kind.slots)
    .map((slot) => slot.item?.item ?? slot)
    .find(({ holds, accepts }) => holds === 'value' && (kind.function || accepts.includes('color')));
  if (!open) return null;
  const options = open.accepts.map((value) => ({ value, label: toLabel(value) }));
  return (
    <Segments
      label="Type"
      options={options}
      value={type}
      onChange={(next) => edit((graph) => retype(graph, id, next))}
    />
  );
}

function Options({ id, output }: { id: string; output: Output }) {
  const { node, kind } = output;
  const placement = PLACEMENTS[kind.group === 'shape' ? kind.group : kind.family] ?? [];
  // A group has either a matrix, or a centre, a rotation and a scale.
  const isRival = (name: string) =>
    kind.family === 'group' && (name === 'matrix') !== (node.values.matrix !== undefined);
  const isOwn = (name: string) =>
    name !== 'id' &&
    !(kind.family === 'output' && name === 'help') &&
    !placement.includes(name) &&
    !(isParam(kind.id) && name === 'default');
  return (
    <>
      {kind.own && (
        <OnDemand>
          <KernelEditor name={kind.name} />
        </OnDemand>
      )}
      <section>
        {node.formula && (
          <OnDemand>
            <FormulaEditor id={id} formula={node.formula} />
          </OnDemand>
        )}
        {(kind.family === 'function' || node.formula) && <TypeSwitch id={id} output={output} />}
        {stripesIn(node) && (
          <Button
            label="Make it a Stripe mask"
            className="outlined"
            onClick={() => edit((graph) => toStripeMask(graph, id))}
          />
        )}
        {kind.family === 'param' && <ParamValue id={id} caption="Value" />}
        {node.source ? (
          <OnDemand>
            <SourceEditor id={id} source={node.source} />
          </OnDemand>
        ) : (
          <Slots id={id} only={isOwn} />
        )}
      </section>
      <section>
        <Slots id={id} only={(name) => placement.includes(name) && !isRival(name)} />
      </section>
    </>
  );
}

function Commands({ fields }: { fields: readonly string[] }) {
  return (
    <footer>
      {fields.length > 0 && (
        <Button
          icon={Plus}
          label={fields.length > 1 ? 'Combine' : 'Operator'}
          hint="A"
          className="outlined"
          onClick={() =>
            openPalette(
              undefined,
              ({ group, family }) =>
                !['shape', 'value'].includes(group) &&
                !['use', 'input'].includes(family) &&
                (fields.length === 1 || group === 'blend'),
            )
          }
        />
      )}
      {fields.length === 1 && (
        <Button icon={Paintbrush} label="Paint" className="outlined" onClick={() => paint(fields[0])} />
      )}
      <Button bare icon={CopyPlus} label="Duplicate" hint="Ctrl+D" onClick={duplicateSelection} />
      <Button bare icon={Trash2} label="Delete" hint="Delete" onClick={deleteSelection} />
    </footer>
  );
}

/** Selects the layer that paints a field, which is made if need be. */
function paint(id: string): void {
  const layer = layerFor(useEditor.getState().graph, id);
  if (edit(() => layer)) select([layer.id]);
}

function NodeInspector({ id }: { id: string }) {
  const output = useEditor(({ outputs }) => outputs.get(id));
  const open = useEditor(({ graph }) => openName(graph));
  if (!output) return null;
  const { node, kind } = output;
  const look = node.source?.type ?? lookOf(kind);
  const Icon = ICONS[look];
  const title = titleOf(node, kind);
  const setNote = (note: string) =>
    edit((graph) => withNode(graph, id, { note: note || undefined }), `${id}/note`);
  return (
    <>
      <header data-look={look}>
        <Icon size={18} aria-hidden />
        {id === SCENE ? (
          <h2>{title}</h2>
        ) : (
          <Entry
            aria-label="Name"
            value={title}
            onCommit={(name) => edit((graph) => rename(graph, id, name))}
          />
        )}
        <Badge output={output} />
      </header>
      <div className="scroll">
        {!node.source && kind.help && (
          <p className="about">
            {title !== kind.label && <strong>{kind.label}. </strong>}
            {kind.help}
          </p>
        )}
        {kind.family === 'use' && <UseSection id={id} name={kind.name} />}
        {kind.family === 'output' && <InterfaceSection name={open ?? ''} />}
        {id === SCENE && <Parameters />}
        <Options id={id} output={output} />
        {kind.family === 'scene' && <ComponentList />}
        <details open={node.note ? true : undefined}>
          <summary>{kind.slots.id ? 'Note and id' : 'Note'}</summary>
          <textarea
            aria-label="Note"
            rows={3}
            value={node.note ?? ''}
            onChange={({ target }) => setNote(target.value)}
          />
          <Slots id={id} only={(name) => name === 'id'} />
        </details>
      </div>
    </>
  );
}

export const Inspector = memo(function Inspector() {
  const selection = useEditor((state) => state.selection);
  const { outputs } = useEditor.getState();
  const [id = SCENE] = selection;
  return (
    <aside className="inspector" aria-label="Options" tabIndex={-1}>
      {selection.length > 1 ? (
        <>
          <header>
            <h2>{selection.length} nodes</h2>
          </header>
          <div className="scroll">
            <p className="about">
              Drag them together on the canvas, or combine them with a blend, in the order in which you
              selected them. Ctrl+G makes a component of them.
            </p>
          </div>
        </>
      ) : (
        <OnDemand key={id}>
          <NodeInspector id={id} />
        </OnDemand>
      )}
      {selection.some((other) => other !== SCENE) && (
        <Commands fields={selection.filter((other) => outputs.get(other)?.type === 'field')} />
      )}
    </aside>
  );
});
