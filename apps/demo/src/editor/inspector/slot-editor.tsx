// The controls for one slot, chosen by what it holds. Slots within it get the same.

import { ArrowUp, Link2, Lock, LockOpen, Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { disconnect, partsOf, setValue, typeOfValue } from '../graph/edits.ts';
import {
  type Graph,
  isList,
  isRecord,
  isWire,
  listIn,
  lookUp,
  type Path,
  type Wire,
} from '../graph/graph.ts';
import { kindOf, titleOf } from '../graph/kinds.ts';
import { measureAt, withMeasure } from '../graph/measures.ts';
import { isDrawable } from '../graph/outputs.ts';
import { partOf, type Slot, takesMany, toLabel } from '../graph/slots.ts';
import { hueOf } from '../nodes/flow.ts';
import { Thumbnail } from '../nodes/thumbnail.tsx';
import { addEffect, offerSources } from '../nodes/wiring.ts';
import { edit, select, useEditor } from '../state/editor.ts';
import { Button } from '../ui/button.tsx';
import { Chip } from './chip.tsx';
import { Control, clearer, type SlotProps, setter } from './control.tsx';
import { nextItem, setList } from './lists.ts';
import { NumberEntry, NumberInput } from './number.tsx';
import { Row } from './row.tsx';

/** Longer lists are summed up. */
const MOST_ROWS = 64;

function SlotRow({ id, path, slot, caption, actions, children }: SlotProps & { children?: ReactNode }) {
  const { label, help, accepts, optional } = slot;
  const offer = () => offerSources(id, path);
  const link = (accepts.length > 0 || (optional && slot.automatic)) && (
    <Button bare icon={Link2} label={`Wire ${label.toLowerCase()}`} onClick={offer} />
  );
  return (
    <Row
      label={caption ?? label}
      help={help}
      actions={
        <>
          {actions}
          {link}
        </>
      }
    >
      {children}
    </Row>
  );
}

/** A wire's source. Parameters, fills and effects are edited in place, beneath it. */
function Wired({ id, path, slot, caption, actions, value }: SlotProps & { value: Wire }) {
  const source = useEditor(({ outputs }) => outputs.get(value.wire));
  if (!source) return null;
  const { node, kind, type } = source;
  const unwire = () => edit((graph, outputs) => disconnect(graph, outputs, id, path));
  const remove = <Button bare icon={X} label={`Unwire ${slot.label.toLowerCase()}`} onClick={unwire} />;
  return (
    <>
      <Row
        label={caption ?? slot.label}
        help={slot.help}
        actions={
          <>
            {actions}
            {remove}
          </>
        }
      >
        <Chip
          data-hue={hueOf(type)}
          title="Select it"
          onClick={() => select([value.wire])}
          label={titleOf(node, kind)}
        >
          {(isDrawable(source) || source.varies || source.needsCell) && (
            <Thumbnail output={source} width={30} height={22} />
          )}
        </Chip>
      </Row>
      {kind.family === 'param' && (
        <div className="nested">
          <ParamValue id={value.wire} caption="" />
        </div>
      )}
      {(kind.family === 'fill' || kind.family === 'effect') && (
        <fieldset className="nested" aria-label={slot.label}>
          <Slots id={value.wire} />
        </fieldset>
      )}
    </>
  );
}

/** A parameter's value, under its name. */
export function ParamValue({ id, caption }: { id: string; caption?: string }) {
  const output = useEditor(({ outputs }) => outputs.get(id));
  if (!output) return null;
  const { name = '', values } = output.node;
  const slot = {
    ...output.kind.slots.default,
    label: toLabel(name),
    ...(typeof values.default === 'number' && { default: 0 }),
  };
  return <SlotEditor id={id} path={['default']} slot={slot} value={values.default} caption={caption} />;
}

/** A heading, and a row for each of several numbers. */
function Parts(props: SlotProps) {
  const { id, path, slot, value = slot.default } = props;
  const parts = partsOf(slot, value);
  const isOne = slot.uniform && !isList(props.value) && new Set(parts).size === 1;
  const first = typeof parts[0] === 'number' ? parts[0] : 0;
  const toggle = slot.uniform && (
    <Button
      bare
      icon={isOne ? Lock : LockOpen}
      label={`${isOne ? 'Split' : 'Join'} ${slot.label.toLowerCase()}`}
      onClick={() => edit((graph) => setValue(graph, id, path, isOne ? parts : first))}
    />
  );
  const range = { ...slot, default: listIn(slot.default)[0] };
  // A polygon's points are dragged on the canvas, so each gets one line and no sliders.
  if (path[0] === 'points' && path.length > 1 && !parts.some(isWire)) {
    return (
      <SlotRow {...props}>
        {['x', 'y'].map((axis, index) => (
          <NumberEntry
            key={axis}
            label={`${slot.label} ${axis}`}
            range={range}
            value={Number(parts[index])}
            onChange={setter({ id, path: [...path, index] })}
          />
        ))}
      </SlotRow>
    );
  }
  return (
    <>
      <SlotRow
        {...props}
        actions={
          <>
            {props.actions}
            {toggle}
          </>
        }
      >
        {isOne && (
          <NumberInput
            label={slot.label}
            range={range}
            value={slot.automatic && !props.value ? undefined : first}
            onChange={setter(props)}
            onClear={clearer(props)}
          />
        )}
      </SlotRow>
      {!isOne && (
        <div className="nested">
          {parts.map((part, index) => {
            const own = partOf(slot, index);
            return (
              <SlotEditor
                key={own.label}
                id={id}
                path={[...path, index]}
                slot={own}
                value={part}
                caption={own.label.slice(slot.label.length + 1)}
              />
            );
          })}
        </div>
      )}
    </>
  );
}

function List(props: SlotProps) {
  const { id, path, slot, value } = props;
  const items = listIn(value);
  const noun = slot.item?.label.toLowerCase();

  function grow(): void {
    const count = listIn(lookUp(useEditor.getState().graph.nodes, id).values.colors).length;
    if (takesMany(slot)) offerSources(id, path);
    else if (value === undefined)
      setter(props)(Array.from({ length: count }, (_, index) => index / (count - 1)));
    else setList(props, (old) => [...old, nextItem(slot, old)]);
  }

  const actionsFor = (index: number, { label }: Slot) =>
    takesMany(slot)
      ? index > 0 && (
          <Button
            bare
            icon={ArrowUp}
            label={`Move ${label.toLowerCase()} up`}
            onClick={() => setList(props, (old) => old.toSpliced(index - 1, 2, old[index], old[index - 1]))}
          />
        )
      : items.length > (slot.fewest ?? 0) && (
          <Button
            bare
            icon={X}
            label={`Remove ${label.toLowerCase()}`}
            onClick={() => setList(props, (old) => old.toSpliced(index, 1))}
          />
        );

  return (
    <>
      <SlotRow
        {...props}
        slot={{ ...slot, accepts: [] }}
        actions={<Button bare icon={Plus} label={`Add ${noun}`} onClick={grow} />}
      >
        {items.length > MOST_ROWS && (
          <span className="quiet">{items.length.toLocaleString('en')} in all</span>
        )}
        {items.length === 0 && (
          <span className="quiet">{value === undefined ? 'Evenly spaced' : 'None yet'}</span>
        )}
      </SlotRow>
      <div className="nested list">
        {items.length <= MOST_ROWS &&
          items.map((item, index) => {
            const own = partOf(slot, index);
            return (
              <SlotEditor
                key={own.label}
                id={id}
                path={[...path, index]}
                slot={own}
                value={item}
                caption={`${index + 1}`}
                actions={actionsFor(index, own)}
              />
            );
          })}
      </div>
    </>
  );
}

/** A layer's strokes, glows or shadows, from the bottom up. The last has a button for one more. */
function Effects({ id, path, slot, value }: SlotProps) {
  const items = listIn(value);
  const one = { ...partOf(slot, 0), label: slot.label, help: slot.help };
  if (items.length === 0) return <SlotEditor id={id} path={[...path, 0]} slot={one} value={undefined} />;
  const noun = slot.label.toLowerCase();
  const lower = (index: number) =>
    setList({ id, path }, (old) => old.toSpliced(index - 1, 2, old[index], old[index - 1]));
  return items.map((item, index) => {
    const own = items.length > 1 ? partOf(slot, index) : one;
    const actions = (
      <>
        {index > 0 && (
          <Button
            bare
            icon={ArrowUp}
            label={`Move ${own.label.toLowerCase()} up`}
            onClick={() => lower(index)}
          />
        )}
        {index === items.length - 1 && items.length < (slot.most ?? 0) && (
          <Button
            bare
            icon={Plus}
            label={`Add another ${noun}`}
            onClick={() => addEffect(id, path, one.accepts[0])}
          />
        )}
      </>
    );
    return (
      <SlotEditor key={own.label} id={id} path={[...path, index]} slot={own} value={item} actions={actions} />
    );
  });
}

/** A control may be asked about once more after its node or its option has gone. */
function hasSlot(graph: Graph, id: string, [name]: Path): boolean {
  const node = graph.nodes.get(id);
  return node !== undefined && Object.hasOwn(kindOf(graph, node).slots, name);
}

export function SlotEditor(props: SlotProps) {
  const { id, path, value } = props;
  const measure = useEditor(
    useShallow(({ graph }) => (hasSlot(graph, id, path) ? measureAt(graph, id, path) : {})),
  );
  if (isWire(value)) return <Wired {...props} value={value} />;
  const type = typeOfValue(value);
  const asValue: Partial<Slot> =
    type === 'point'
      ? { holds: 'numbers', default: [0, 0] }
      : { holds: type === 'color' ? 'color' : 'number' };
  const slot = withMeasure(
    props.slot.holds === 'value' || (props.slot.holds === 'wire' && isList(value))
      ? { ...props.slot, ...asValue }
      : props.slot,
    measure,
  );
  const hasParts =
    slot.holds === 'numbers' ||
    slot.holds === 'key' ||
    (slot.holds === 'color' && listIn(value).some(isWire));
  if (slot.most) return <Effects {...props} />;
  if (slot.holds === 'list' && !isRecord(value)) return <List {...props} />;
  if (hasParts && !isRecord(value)) return <Parts {...props} slot={slot} />;
  return (
    <SlotRow {...props} slot={slot}>
      <Control {...props} slot={slot} />
    </SlotRow>
  );
}

/** All of a node's slots, or those that pass a test. */
export function Slots({ id, only = () => true }: { id: string; only?(name: string, slot: Slot): boolean }) {
  const output = useEditor(({ outputs }) => outputs.get(id));
  if (!output) return null;
  const { node, kind } = output;
  return Object.entries(kind.slots)
    .filter(([name, slot]) => only(name, slot))
    .map(([name, slot]) => (
      <SlotEditor key={name} id={id} path={[name]} slot={slot} value={node.values[name]} />
    ));
}
