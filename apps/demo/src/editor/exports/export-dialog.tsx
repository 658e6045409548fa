import type { Bounds } from '@isofield/field';
import { parseScene } from '@isofield/scene';
import { strToU8, zipSync } from 'fflate';
import { Copy, Download } from 'lucide-react';
import { Fragment, useEffect, useMemo, useState } from 'react';
import { create } from 'zustand';
import { frameFor, SCOPES } from '../canvas/shown.ts';
import { toText } from '../files/write.ts';
import { SCENE, withNode } from '../graph/graph.ts';
import { isDrawable, timeFor } from '../graph/outputs.ts';
import { wholeOf } from '../graph/sheets.ts';
import { NumberEntry } from '../inspector/number.tsx';
import { useClock } from '../state/clock.ts';
import { selectedOutput, useEditor } from '../state/editor.ts';
import { attempt, messageOf, tell } from '../state/notices.ts';
import { closeDialog } from '../state/workspace.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Segments } from '../ui/segments.tsx';
import { copyText, download, toFileName } from '../ui/transfer.ts';
import { FORMATS } from './formats.ts';
import type { Files, Format } from './job.ts';
import { FIRST_SETTINGS, type Job, SETTINGS } from './job.ts';
import { makeFiles } from './making.ts';

const MARGIN = 0.08;
/** More text than this would slow the page down. Copying and downloading give all of it. */
const LONGEST_SHOWN = 100_000;

const MEDIA_TYPES: Record<string, string> = { png: 'image/png', svg: 'image/svg+xml' };

/** The choices last made, which are there again next time. */
const useChoices = create(() => ({ format: FORMATS[0], settings: FIRST_SETTINGS }));

/** The drawing, or one node of it, at this moment, through its file, so that an export is what any reader of that would make. */
function subjectNow(only: string | undefined) {
  const whole = wholeOf(useEditor.getState().graph);
  const graph = only ? withNode(whole, SCENE, { values: { layers: [{ wire: only }] } }) : whole;
  const picture = parseScene(toText(graph));
  const box = frameFor(picture, MARGIN);
  const digits = Math.min(15, Math.max(0, 3 - Math.floor(Math.log10(box[2] - box[0]))));
  const [minX, minY, maxX, maxY] = box.map((side) => Number(side.toFixed(digits)));
  const bounds: Bounds = [minX, minY, maxX, maxY];
  return {
    graph,
    picture,
    bounds,
    name: toFileName(graph.title),
    params: timeFor(picture, useClock.getState().time),
  };
}

function Preview({ name, content }: { name: string; content: Files[string] }) {
  const type = MEDIA_TYPES[name.replace(/.*\./, '')];
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    const made = URL.createObjectURL(new Blob([content], { type }));
    setAddress(made);
    // The picture may still be loading.
    return () => void setTimeout(() => URL.revokeObjectURL(made), 1000);
  }, [content, type]);
  if (type) return <div className="sheet">{address && <img src={address} alt={name} />}</div>;
  if (typeof content !== 'string') return <p className="waiting">Download it, and open it in a slicer.</p>;
  return <textarea readOnly wrap="off" aria-label={name} value={String(content).slice(0, LONGEST_SHOWN)} />;
}

function Result({ files, archive }: { files: Files; archive: string }) {
  const names = Object.keys(files);
  const [wanted, setWanted] = useState('');
  const name = names.includes(wanted) ? wanted : names[0];
  const content = files[name];

  const copy = () =>
    typeof content === 'string'
      ? copyText(content, name)
      : attempt(`${name} was not copied`, async () => {
          await navigator.clipboard.write([
            new ClipboardItem({ 'image/png': new Blob([content], { type: 'image/png' }) }),
          ]);
          tell(`${name} copied`);
        });

  function downloadAll(): void {
    const entries = Object.entries(files).map(([key, own]) => [
      key,
      typeof own === 'string' ? strToU8(own) : own,
    ]);
    download(archive, Uint8Array.from(zipSync(Object.fromEntries(entries))));
  }

  return (
    <>
      {names.length > 1 && (
        <Segments
          label="File"
          options={names.map((value) => ({ value, label: value }))}
          value={name}
          onChange={setWanted}
        />
      )}
      <Preview key={name} name={name} content={content} />
      <footer>
        <span className="quiet">
          {name}, {(content.length / 1000).toLocaleString('en', { maximumFractionDigits: 1 })} kB
        </span>
        {(typeof content === 'string' || name.endsWith('.png')) && (
          <Button icon={Copy} label="Copy" className="outlined" onClick={copy} />
        )}
        {names.length > 1 && <Button label="All as ZIP" className="outlined" onClick={downloadAll} />}
        <Button
          icon={Download}
          label="Download"
          className="primary"
          onClick={() => download(name, content)}
        />
      </footer>
    </>
  );
}

/** What a format makes of a job. It is empty until that is ready, and never shows an earlier one's. */
function useResult(format: Format, job: Job): { files?: Files; failure?: string } {
  const [made, setMade] = useState<{ format: Format; job: Job; files?: Files; failure?: string }>();
  useEffect(() => {
    const wanted = new AbortController();
    const { signal } = wanted;
    makeFiles(format, job, signal).then(
      (files) => !signal.aborted && setMade({ format, job, files }),
      (error) => !signal.aborted && setMade({ format, job, failure: messageOf(error) }),
    );
    return () => wanted.abort();
  }, [format, job]);
  return made?.format === format && made.job === job ? made : {};
}

export default function ExportDialog() {
  const { format, settings } = useChoices();
  const selected = useEditor((state) =>
    !state.graph.inside && isDrawable(selectedOutput(state)) ? state.selection[0] : undefined,
  );
  const [scope, setScope] = useState('scene');
  const subject = useMemo(() => subjectNow(scope === 'node' ? selected : undefined), [scope, selected]);
  const job = useMemo(() => ({ ...subject, ...settings }), [subject, settings]);
  const { files, failure } = useResult(format, job);

  return (
    <Dialog
      title="Export"
      className="export"
      onClose={closeDialog}
      tools={selected && <Segments label="Export" options={SCOPES} value={scope} onChange={setScope} />}
    >
      <div className="formats" role="radiogroup" aria-label="Format">
        {FORMATS.map((own, index) => (
          <Fragment key={own.label}>
            {own.group !== FORMATS[index - 1]?.group && <h3>{own.group}</h3>}
            <label>
              <input
                type="radio"
                name="format"
                checked={own === format}
                onChange={() => useChoices.setState({ format: own })}
              />
              {own.label}
            </label>
          </Fragment>
        ))}
      </div>
      <div className="result">
        <p>{format.help}</p>
        {format.settings && (
          <div className="settings">
            {format.settings.map((key) => (
              <span key={key}>
                {SETTINGS[key].label}
                <NumberEntry
                  {...SETTINGS[key]}
                  value={settings[key]}
                  onChange={(value) => useChoices.setState({ settings: { ...settings, [key]: value } })}
                />
                {SETTINGS[key].suffix}
              </span>
            ))}
          </div>
        )}
        {files ? (
          <Result files={files} archive={`${subject.name}.zip`} />
        ) : (
          <p className="waiting" role={failure ? 'alert' : 'status'}>
            {failure ?? 'Working…'}
            {failure &&
              format.group === 'Shader' &&
              scope === 'scene' &&
              '. To export one of the scene’s layers alone, select it first.'}
          </p>
        )}
      </div>
    </Dialog>
  );
}
