import { CircleDot, Plus, Sparkles, Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { deleteDrawing, listDrawings, type Stored } from '../files/library.ts';
import { readGraph } from '../files/read.ts';
import { build, type Output } from '../graph/build.ts';
import { type Graph, SCENE } from '../graph/graph.ts';
import { Thumbnail } from '../nodes/thumbnail.tsx';
import { currentPlace, flush, openStored } from '../state/autosave.ts';
import { attempt } from '../state/notices.ts';
import { openExample } from '../state/opening.ts';
import { closeDialog } from '../state/workspace.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { BLANK, EXAMPLES, loadExample } from './examples.ts';

/** Longer files would hold the gallery up, so they go without a picture. */
const LONGEST_SHOWN = 1_000_000;
/** How many stored drawings are listed until more are asked for. */
const FIRST_FEW = 7;

const WHEN = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

function Tile({
  title,
  caption,
  onClick,
  children,
}: {
  title: string;
  caption?: string;
  onClick(): void;
  children: ReactNode;
}) {
  return (
    <button type="button" className="tile" onClick={onClick}>
      <span className="picture">{children}</span>
      <strong>{title}</strong>
      {caption && <small>{caption}</small>}
    </button>
  );
}

function Picture({ graph }: { graph: Graph | undefined }) {
  const [output, setOutput] = useState<Output>();
  useEffect(() => setOutput(graph && build(graph).get(SCENE)), [graph]);
  return output && <Thumbnail output={output} width={192} height={132} />;
}

function tryReading(text: string): Graph | undefined {
  try {
    const graph = text.length < LONGEST_SHOWN ? readGraph(text) : undefined;
    return graph && build(graph) && graph;
  } catch {
    // Opening it says why.
    return undefined;
  }
}

function Drawing({ place, drawing, onDelete }: { place: string; drawing: Stored; onDelete(): void }) {
  const [graph] = useState(() => tryReading(drawing.text));
  const [isAsking, setAsking] = useState(false);
  const isOpen = place === currentPlace();
  const open = () =>
    attempt(`${drawing.title} can’t be opened`, async () => {
      if (!isOpen) await openStored(place);
      closeDialog();
    });
  return (
    <li>
      <Tile title={drawing.title} caption={isOpen ? 'Open now' : WHEN.format(drawing.savedAt)} onClick={open}>
        <Picture graph={graph} />
      </Tile>
      {!isOpen && (
        <Button
          bare={!isAsking}
          icon={Trash2}
          label={isAsking ? 'Delete for good' : `Delete ${drawing.title}`}
          className={isAsking ? 'danger' : ''}
          onClick={isAsking ? onDelete : () => setAsking(true)}
          onBlur={() => setAsking(false)}
        />
      )}
    </li>
  );
}

function start(example: string): void {
  closeDialog();
  openExample(example);
}

export default function Gallery() {
  const [examples, setExamples] = useState<[string, Graph][]>([]);
  const [drawings, setDrawings] = useState<[string, Stored][]>([]);
  const [count, setCount] = useState(FIRST_FEW);
  useEffect(() => {
    const loading = [...EXAMPLES.keys()].map(
      async (name): Promise<[string, Graph]> => [name, await loadExample(name)],
    );
    attempt('The examples did not load', async () => setExamples(await Promise.all(loading)));
    attempt('Your drawings did not load', async () => setDrawings(await flush().then(listDrawings)));
  }, []);
  const remove = (place: string) =>
    attempt('That can’t be deleted', async () => setDrawings(await deleteDrawing(place).then(listDrawings)));

  return (
    <Dialog title="Gallery" className="gallery" onClose={closeDialog}>
      <div className="scroll">
        <h3>Your drawings</h3>
        <ul>
          <li>
            <Tile title="New drawing" onClick={() => start(BLANK)}>
              <Plus size={28} aria-hidden />
            </Tile>
          </li>
          {drawings.slice(0, count).map(([place, drawing]) => (
            <Drawing key={place} place={place} drawing={drawing} onDelete={() => remove(place)} />
          ))}
        </ul>
        {drawings.length > count && (
          <Button
            label={`Show all ${drawings.length}`}
            className="outlined"
            onClick={() => setCount(Infinity)}
          />
        )}
        <h3>Demos</h3>
        <div className="demos">
          <a href="./blobs.html">
            <Sparkles size={22} aria-hidden />
            <strong>Many shapes</strong>
            <small>Up to 100,000 blobs in one blend, all moving</small>
          </a>
          <a href="./bounce.html">
            <CircleDot size={22} aria-hidden />
            <strong>Bounce</strong>
            <small>A small game, with a field for its physics</small>
          </a>
        </div>
        <h3>Examples</h3>
        <ul>
          {examples.map(([name, graph]) => (
            <li key={name}>
              <Tile title={graph.title} onClick={() => start(name)}>
                <Picture graph={graph} />
              </Tile>
            </li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
