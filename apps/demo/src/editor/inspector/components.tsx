// The inspector's sections for components: of a use, of the open one, and the drawing's list.
import { ArrowUp, BookmarkPlus, FileDown, LogIn, PackageOpen, Plus, Split, Trash2, X } from 'lucide-react';
import type { ComponentProps } from 'react';
import { countUses, removeIfUnused, renameComponent, setGives } from '../graph/components/definitions.ts';
import { moveInputUp } from '../graph/components/inputs.ts';
import { SCENE } from '../graph/graph.ts';
import { givesOf, inputNodes } from '../graph/interface.ts';
import { kindOf } from '../graph/kinds.ts';
import { remove } from '../graph/removing.ts';
import { toLabel } from '../graph/slots.ts';
import { describeUses } from '../nodes/breadcrumb.tsx';
import { hueOf } from '../nodes/flow.ts';
import { openPalette } from '../nodes/palette.ts';
import { enterComponent, enterUse, makeSeparate, ungroupSelection } from '../state/components.ts';
import { edit, select, useEditor } from '../state/editor.ts';
import { keepInLibrary, saveComponents } from '../state/stock.ts';
import { Button } from '../ui/button.tsx';
import { Entry } from '../ui/entry.tsx';
import { Segments } from '../ui/segments.tsx';
import { Chip } from './chip.tsx';
import { Row } from './row.tsx';
import { Slots } from './slot-editor.tsx';

const RESULTS = [
  { value: 'field', label: 'Field', help: 'One shape, which operators and layers take' },
  { value: 'layer', label: 'Drawing', help: 'Layers with their paint' },
] as const;

/** A list's title, with one button. */
function Heading({ title, children, ...button }: ComponentProps<typeof Button> & { title: string }) {
  return (
    <Row label={<h3>{title}</h3>} actions={<Button bare {...button} />}>
      {children}
    </Row>
  );
}

/** A component's name, and the ways to take it out of this drawing. */
function Identity({ name }: { name: string }) {
  return (
    <Row
      label="Component"
      actions={
        <>
          <Button bare icon={BookmarkPlus} label="Keep in my library" onClick={() => keepInLibrary(name)} />
          <Button bare icon={FileDown} label="Save to a file" onClick={() => saveComponents([name], name)} />
        </>
      }
    >
      <Entry
        aria-label="Component name"
        value={name}
        onCommit={(to) => edit((graph) => renameComponent(graph, name, to))}
      />
    </Row>
  );
}

export function UseSection({ id, name }: { id: string; name: string }) {
  const uses = useEditor(({ graph }) => countUses(graph, name));
  return (
    <section>
      <Identity name={name} />
      <div className="commands">
        <Button
          icon={LogIn}
          label="Edit the component"
          hint="E"
          className="outlined"
          onClick={() => enterUse(id)}
        >
          Edit
        </Button>
        {uses > 1 && (
          <Button
            icon={Split}
            label="Make this one separate"
            hint={describeUses(uses)}
            className="outlined"
            onClick={() => makeSeparate(id)}
          >
            Separate
          </Button>
        )}
        <Button
          icon={PackageOpen}
          label="Ungroup this use"
          hint="Ctrl+Shift+G"
          className="outlined"
          onClick={ungroupSelection}
        >
          Ungroup
        </Button>
      </div>
    </section>
  );
}

/** What the open component gives and takes. */
export function InterfaceSection({ name }: { name: string }) {
  const graph = useEditor((state) => state.graph);
  const gives = RESULTS.find(({ value }) => value === givesOf(graph))?.value;
  const inputs = inputNodes(graph);
  return (
    <>
      <section>
        <Identity name={name} />
        <Slots id={SCENE} only={(slot) => slot === 'help'} />
        {gives && (
          <Row label="Gives">
            <Segments
              label="Gives"
              options={RESULTS}
              value={gives}
              onChange={(type) => edit((now) => setGives(now, type))}
            />
          </Row>
        )}
      </section>
      <section>
        <Heading
          title="Inputs"
          icon={Plus}
          label="Add an input"
          onClick={() => openPalette(undefined, ({ family }) => family === 'input')}
        >
          {inputs.length === 0 && <span className="quiet">Drag from New input</span>}
        </Heading>
        {inputs.map(([id, node], index) => (
          <div key={id} className="entry-row">
            <Chip
              data-hue={hueOf(kindOf(graph, node).gives)}
              title="Select it"
              onClick={() => select([id])}
              label={node.name}
            />
            {index > 0 && (
              <Button
                bare
                icon={ArrowUp}
                label={`Move ${node.name} up`}
                onClick={() => edit((now) => moveInputUp(now, id))}
              />
            )}
            <Button
              bare
              icon={X}
              label={`Remove ${node.name}`}
              onClick={() => edit((now, outputs) => remove(now, outputs, [id]))}
            />
          </div>
        ))}
      </section>
    </>
  );
}

/** All of the drawing's components. One that is not used can be deleted. */
export function ComponentList() {
  const graph = useEditor((state) => state.graph);
  const names = [...graph.components.keys()];
  if (names.length === 0) return null;
  return (
    <section>
      <Heading
        title="Components"
        icon={FileDown}
        label="Save all components to a file"
        onClick={() => saveComponents(names, `${graph.title} components`)}
      />
      {names.map((name) => {
        const uses = countUses(graph, name);
        return (
          <div key={name} className="entry-row">
            <Chip
              data-look="component"
              title="Edit it"
              onClick={() => enterComponent(name)}
              label={toLabel(name)}
            />
            <span className="quiet">{describeUses(uses)}</span>
            {uses === 0 && (
              <Button
                bare
                icon={Trash2}
                label={`Delete ${name}`}
                onClick={() => edit((now) => removeIfUnused(now, name))}
              />
            )}
          </div>
        );
      })}
    </section>
  );
}
