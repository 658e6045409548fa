import { Plus, X } from 'lucide-react';
import { useState } from 'react';
import { scaled } from '../canvas/handles.ts';
import { currentMoment } from '../canvas/shown.ts';
import { toLabel } from '../graph/slots.ts';
import type { BitmapSource, Source, TextSource } from '../graph/source.ts';
import { ACCEPT, choose, replaceSvg, toNewFile } from '../inputs/intake.ts';
import { changeSource } from '../inputs/sources.ts';
import { edit } from '../state/editor.ts';
import { attempt } from '../state/notices.ts';
import { Button } from '../ui/button.tsx';
import { Segments } from '../ui/segments.tsx';
import { NumberRow } from './number.tsx';
import { Row } from './row.tsx';

const change = (id: string, changes: Partial<Source>) =>
  attempt('That can’t be changed', () => changeSource(id, changes));

const toOptions = <Value extends string>(values: Value[]) =>
  values.map((value) => ({ value, label: toLabel(value) }));

function FileRow({ id, label, name, accept }: { id: string; label: string; name: string; accept: string }) {
  const replace = () => choose(accept, async (file) => changeSource(id, {}, await toNewFile(file)));
  return (
    <Row label={label}>
      <Button
        label={`${label}: ${name}. Choose another`}
        title="Choose another"
        className="outlined"
        onClick={replace}
      >
        {name}
      </Button>
    </Row>
  );
}

function FallbackRows({ id, names }: { id: string; names: readonly string[] }) {
  const add = () =>
    choose(ACCEPT.font, async (file) =>
      changeSource(id, {}, { ...(await toNewFile(file)), isFallback: true }),
    );
  const remove = (name: string) => change(id, { fallbacks: names.filter((other) => other !== name) });
  return (
    <>
      {names.map((name) => (
        <Row
          key={name}
          label="Fallback"
          actions={<Button bare icon={X} label={`Remove ${name}`} onClick={() => remove(name)} />}
        >
          <span className="label" title={name}>
            {name}
          </span>
        </Row>
      ))}
      <Row
        label={names.length > 0 ? '' : 'Fallback'}
        help="A font for the characters that those before it lack."
      >
        <Button icon={Plus} label="Add a fallback font" className="outlined" onClick={add}>
          Add a font
        </Button>
      </Row>
    </>
  );
}

function TextOptions({ id, source }: { id: string; source: TextSource }) {
  // What is typed shows at once, while its outline may wait for the font.
  const [draft, setDraft] = useState<string>();
  const type = (text: string) => {
    setDraft(text);
    change(id, { text }).then(() => setDraft((now) => (now === text ? undefined : now)));
  };
  return (
    <>
      <textarea
        aria-label="Text"
        dir="auto"
        rows={2}
        value={draft ?? source.text}
        onChange={({ target }) => type(target.value)}
      />
      <FileRow id={id} label="Font" name={source.file ?? 'Inter'} accept={ACCEPT.font} />
      <FallbackRows id={id} names={source.fallbacks ?? []} />
      <NumberRow
        label="Weight"
        range={{ min: 100, max: 900, integer: true }}
        value={source.weight}
        onChange={(weight) => change(id, { weight })}
      />
      <NumberRow
        label="Spacing"
        range={{ min: -0.2, max: 1, unit: 'ratio' }}
        value={source.letterSpacing}
        onChange={(letterSpacing) => change(id, { letterSpacing })}
      />
      <NumberRow
        label="Wrap at"
        range={{ min: 1, unit: 'length', default: 4 * source.size }}
        value={source.maxWidth && source.maxWidth * source.size}
        onChange={(width) => change(id, { maxWidth: width / source.size })}
        onClear={() => change(id, { maxWidth: undefined })}
      />
      <Row label="Align">
        <Segments
          label="Align"
          options={toOptions<TextSource['align']>(['left', 'center', 'right'])}
          value={source.align}
          onChange={(align) => change(id, { align })}
        />
      </Row>
    </>
  );
}

function BitmapOptions({ id, source }: { id: string; source: BitmapSource }) {
  return (
    <>
      <FileRow id={id} label="Picture" name={source.file ?? ''} accept={ACCEPT.picture} />
      <Row label="Inside" help="Which pixels are the shape.">
        <select
          aria-label="Inside"
          value={source.inside}
          onChange={({ target }) => change(id, { inside: target.value as BitmapSource['inside'] })}
        >
          {toOptions(['auto', 'opaque', 'dark', 'light']).map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      </Row>
      <NumberRow
        label="Threshold"
        range={{ min: 0.01, max: 0.99, unit: 'ratio', default: 0.5 }}
        value={source.threshold}
        onChange={(threshold) => change(id, { threshold })}
      />
    </>
  );
}

/** The options of a text, an SVG file or a bitmap. */
export default function SourceEditor({ id, source }: { id: string; source: Source }) {
  const resize = (size: number) => edit(() => scaled(currentMoment(), id, size / source.size), `${id}/size`);
  return (
    <>
      {source.type === 'text' && <TextOptions id={id} source={source} />}
      {source.type === 'bitmap' && <BitmapOptions id={id} source={source} />}
      {source.type === 'svg' && (
        <Row label="File">
          <Button
            label="Replace the SVG…"
            className="outlined"
            onClick={() => choose(ACCEPT.svg, (file) => replaceSvg(id, file, source.size))}
          />
        </Row>
      )}
      <NumberRow
        label="Size"
        range={{ min: 1, unit: 'length', default: 200 }}
        value={source.size}
        onChange={resize}
      />
    </>
  );
}
