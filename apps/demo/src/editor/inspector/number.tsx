import { useState } from 'react';
import { fitToSlot } from '../graph/edits.ts';
import { DEGREE } from '../graph/slots.ts';
import { attempt } from '../state/notices.ts';
import { Entry } from '../ui/entry.tsx';
import { Slider } from '../ui/slider.tsx';
import { formatNumber, parseNumber, type Range, sliderRange } from './numbers.ts';
import { Row } from './row.tsx';

interface NumberProps {
  label: string;
  range: Range;
  /** Left out, the entry is empty. */
  value: number | undefined;
  onChange(value: number): void;
  /** For a number that may be left out, when its text is deleted. */
  onClear?(): void;
}

/** A number's range, value and setter in the unit that it is shown in. */
function inShownUnit({ range, value, onChange }: NumberProps) {
  const unit = range.unit === 'angle' ? DEGREE : 1;
  const shown = (value ?? Number(range.default ?? 0)) / unit;
  const ends = {
    min: (range.min ?? -Infinity) / unit,
    max: (range.max ?? Infinity) / unit,
    step: range.step && range.step / unit,
  };
  return {
    shown,
    ends: sliderRange({ ...range, ...ends }, shown),
    set: (next: number) => onChange(fitToSlot(range, next * unit)),
  };
}

export function NumberEntry(props: NumberProps) {
  const { label, range, value, onClear } = props;
  const { shown, ends, set } = inShownUnit(props);
  return (
    <Entry
      className="number"
      aria-label={label}
      placeholder="auto"
      value={value === undefined ? '' : formatNumber(shown) + (range.unit === 'angle' ? '°' : '')}
      onCommit={(text) =>
        !text && onClear ? onClear() : attempt(`${label} is unchanged`, () => set(parseNumber(text)))
      }
      onStep={(steps) =>
        set(
          Number((shown + steps * (range.unit === 'length' && !range.step ? 1 : ends.step)).toPrecision(12)),
        )
      }
    />
  );
}

/** A slider, and the number to type over. */
export function NumberInput(props: NumberProps) {
  const { shown, ends, set } = inShownUnit(props);
  // The ends follow the value, but not under the pointer.
  const [held, hold] = useState<typeof ends>();
  return (
    <>
      <Slider
        label={props.label}
        {...(held ?? ends)}
        value={shown}
        onChange={set}
        onPointerDown={() => hold(ends)}
        onPointerUp={() => hold(undefined)}
        onPointerCancel={() => hold(undefined)}
      />
      <NumberEntry {...props} />
    </>
  );
}

export const NumberRow = (props: NumberProps) => (
  <Row label={props.label}>
    <NumberInput {...props} />
  </Row>
);
