import { parseCSSColor } from '@isofield/scene';
import { type CSSProperties, useEffect, useRef, useState } from 'react';
import { HexAlphaColorPicker } from 'react-colorful';
import { isList, type Value } from '../graph/graph.ts';
import { complain } from '../state/notices.ts';
import { Entry } from '../ui/entry.tsx';

const withoutFullAlpha = (hex: string) => hex.replace(/(?<=^#.{6})ff$/, '');

/** A fixed colour with eight hexadecimal digits. Undefined for anything else. */
export function toHex(color: Value | undefined): string | undefined {
  const channels = typeof color === 'string' ? parseCSSColor(color) : color;
  if (!isList(channels) || channels.some((channel) => typeof channel !== 'number')) return undefined;
  return `#${channels
    .map((channel) =>
      Math.round(255 * Number(channel))
        .toString(16)
        .padStart(2, '0'),
    )
    .join('')}`;
}

interface ColorProps {
  label: string;
  value: Value | undefined;
  /** What is shown while it has no value. */
  placeholder?: string;
  onChange(value: string): void;
  /** For a colour that may be left out, when its text is deleted. */
  onClear?(): void;
}

/** A swatch that opens a picker, and any CSS colour to type over. */
export function ColorInput({ label, value, placeholder, onChange, onClear }: ColorProps) {
  const [isOpen, setOpen] = useState(false);
  const hex = toHex(value);
  const swatch = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isOpen) swatch.current?.parentElement?.scrollIntoView({ block: 'nearest' });
  }, [isOpen]);

  function commit(text: string): void {
    const typed = /^[\da-f]{3,8}$/i.test(text) ? `#${text}` : text.toLowerCase();
    const known = toHex(typed);
    if (!text && onClear) onClear();
    else if (known) onChange(/^[a-z]+$/.test(typed) ? typed : withoutFullAlpha(known));
    else
      complain(
        `${label} is unchanged`,
        `“${text}” is not a colour. Try #3b6ff0, teal or rgb(0 128 128 / 50%).`,
      );
  }

  return (
    <>
      <button
        type="button"
        ref={swatch}
        className="swatch"
        style={{ '--color': hex ?? 'transparent' } as CSSProperties}
        aria-label={`Pick ${label.toLowerCase()}`}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      />
      <Entry
        aria-label={label}
        placeholder={placeholder}
        value={typeof value === 'string' ? value : withoutFullAlpha(hex ?? '')}
        onCommit={commit}
      />
      {isOpen && (
        <HexAlphaColorPicker
          color={hex ?? '#808080'}
          onChange={(picked) => onChange(withoutFullAlpha(picked))}
        />
      )}
    </>
  );
}
