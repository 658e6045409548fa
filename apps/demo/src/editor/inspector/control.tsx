// The control for a slot that holds one thing.
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { setValue } from '../graph/edits.ts';
import { isList, isRecord, listIn, type Path, type Value } from '../graph/graph.ts';
import { type Slot, toLabel } from '../graph/slots.ts';
import { setPicture } from '../graph/textures.ts';
import { chooseImage } from '../inputs/intake.ts';
import { addEffect } from '../nodes/wiring.ts';
import { edit } from '../state/editor.ts';
import { Button } from '../ui/button.tsx';
import { Entry } from '../ui/entry.tsx';
import { ColorInput } from './color.tsx';
import { NumberInput } from './number.tsx';
import { PackedInput } from './packed.tsx';

export interface SlotProps {
  id: string;
  path: Path;
  slot: Slot;
  value: Value | undefined;
  /** Shown in place of the slot's label, within a group that has the rest of it. */
  caption?: string;
  /** More buttons, from the list that it is in. */
  actions?: ReactNode;
}

export const setter =
  ({ id, path }: Pick<SlotProps, 'id' | 'path'>) =>
  (value: Value | undefined) =>
    edit((graph) => setValue(graph, id, path, value), `${id}/${path}`);

export const clearer = (props: SlotProps) =>
  props.slot.optional && props.path.length === 1 ? () => setter(props)(undefined) : undefined;

export function Control(props: SlotProps) {
  const { id, path, slot, value } = props;
  const { holds, label, accepts } = slot;
  const shown = value ?? (slot.automatic ? undefined : slot.default);
  const set = setter(props);
  if (isRecord(value) && value.each)
    return <PackedInput label={label} numbers={listIn(value.each)} onChange={(each) => set({ each })} />;
  switch (holds) {
    case 'number':
      return (
        <NumberInput
          label={label}
          range={slot}
          value={shown as number | undefined}
          onChange={set}
          onClear={clearer(props)}
        />
      );
    case 'color':
      return (
        <ColorInput
          label={label}
          value={shown}
          placeholder={path[0] === 'fill' ? 'shapes’ own' : 'none'}
          onChange={set}
          onClear={clearer(props)}
        />
      );
    case 'text':
      return (
        <Entry
          aria-label={label}
          placeholder="none"
          value={String(value ?? '')}
          onCommit={(text) => set(text || undefined)}
        />
      );
    case 'choice':
      return (
        <select
          aria-label={label}
          value={String(shown)}
          onChange={({ target }) => edit((graph) => setValue(graph, id, path, target.value || undefined))}
        >
          {slot.choices?.map((choice) => (
            <option key={choice} value={choice}>
              {toLabel(choice) || 'Auto'}
            </option>
          ))}
        </select>
      );
    case 'image':
      return (
        <Button
          label={value ? 'Replace the picture…' : 'Choose a picture…'}
          className="outlined"
          onClick={() =>
            chooseImage((image) => edit((graph, outputs) => setPicture(graph, outputs, id, image)))
          }
        />
      );
    case 'wire':
      if (!accepts[0].startsWith('effect:'))
        return <span className="quiet">{slot.placeholder ?? 'Not wired'}</span>;
      return (
        <Button
          icon={Plus}
          label={`Add ${label.toLowerCase()}`}
          className="outlined"
          onClick={() => addEffect(id, path, accepts[0])}
        >
          Add
        </Button>
      );
    default:
      return (
        <span className="quiet">
          {isList(value) ? `${value.length.toLocaleString('en')} in all` : 'From the file'}
        </span>
      );
  }
}
