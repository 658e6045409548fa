import { Plus, Trash2 } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { DAYS_KEPT } from '../files/library.ts';
import { readGraph } from '../files/read.ts';
import { build } from '../graph/build.ts';
import type { Graph } from '../graph/graph.ts';
import {
  discard,
  erase,
  type Listed,
  openStored,
  refreshDrawings,
  restore,
  useDrawings,
} from '../state/drawings.ts';
import { keptOpen } from '../state/kept.ts';
import { attempt } from '../state/notices.ts';
import { closeDialog } from '../state/workspace.ts';
import { Button } from '../ui/button.tsx';
import { Picture, singly, Tile } from './tile.tsx';

/** Longer files would hold the gallery up, so they go without a picture. */
const LONGEST_SHOWN = 1_000_000;
/** How many stored drawings are listed until more are asked for. */
const FIRST_FEW = 7;

const WHEN = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

function tryReading(text: string): Graph | undefined {
  try {
    const graph = text.length < LONGEST_SHOWN ? readGraph(text) : undefined;
    return graph && build(graph) && graph;
  } catch {
    // Opening it says why.
    return undefined;
  }
}

function Preview({ text }: { text: string }) {
  return <Picture graph={useMemo(() => tryReading(text), [text])} />;
}

function Drawing({ drawing }: { drawing: Listed }) {
  const { place, title, text, savedAt, isUnsaved } = drawing;
  const isOpen = place === keptOpen()?.place;
  const caption = isUnsaved ? 'Not saved' : isOpen ? 'Open now' : WHEN.format(savedAt);
  const open = () =>
    attempt(`${title} can’t be opened`, async () => {
      if (!(await openStored(place))) throw new Error('It has been deleted for good.');
      closeDialog();
    });
  return (
    <li>
      <Tile title={title} caption={caption} onClick={open}>
        <Preview text={text} />
      </Tile>
      {!isOpen && !isUnsaved && (
        <Button bare icon={Trash2} label={`Delete ${title}`} onClick={singly(() => discard(drawing))} />
      )}
    </li>
  );
}

function Deleted({ drawing }: { drawing: Listed }) {
  const [isAsking, setAsking] = useState(false);
  return (
    <li>
      <Tile title={drawing.title} caption="Restore" onClick={() => restore(drawing)}>
        <Preview text={drawing.text} />
      </Tile>
      <Button
        bare={!isAsking}
        icon={Trash2}
        label={isAsking ? 'Delete for good' : `Delete ${drawing.title} for good…`}
        className={isAsking ? 'danger' : ''}
        onClick={singly(() => (isAsking ? erase(drawing) : setAsking(true)))}
        onBlur={() => setAsking(false)}
      />
    </li>
  );
}

function RecentlyDeleted({ drawings }: { drawings: readonly Listed[] }) {
  const [isShown, setShown] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setShown(currentTarget.open)}>
      <summary>Recently deleted ({drawings.length})</summary>
      <p>Each is kept for {DAYS_KEPT} days.</p>
      <ul>{isShown && drawings.map((drawing) => <Deleted key={drawing.place} drawing={drawing} />)}</ul>
    </details>
  );
}

/** The drawings that this browser keeps, after a tile for a new one. */
export function OwnDrawings({ onNew }: { onNew(): void }) {
  const all = useDrawings((state) => state.drawings);
  const [count, setCount] = useState(FIRST_FEW);
  useEffect(() => {
    refreshDrawings();
    return () => useDrawings.setState({ drawings: [] });
  }, []);
  const drawings = all.filter(({ deletedAt }) => !deletedAt);
  const deleted = all.filter(({ deletedAt }) => deletedAt);
  return (
    <>
      <ul>
        <li>
          <Tile title="New drawing" onClick={onNew}>
            <Plus size={28} aria-hidden />
          </Tile>
        </li>
        {drawings.slice(0, count).map((drawing) => (
          <Drawing key={drawing.place} drawing={drawing} />
        ))}
      </ul>
      {drawings.length > count && (
        <Button
          label={`Show all ${drawings.length}`}
          className="outlined"
          onClick={() => setCount(Infinity)}
        />
      )}
      {deleted.length > 0 && <RecentlyDeleted drawings={deleted} />}
    </>
  );
}
