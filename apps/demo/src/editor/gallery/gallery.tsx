import { CircleDot, Sparkles } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { Graph } from '../graph/graph.ts';
import { attempt } from '../state/notices.ts';
import { openExample } from '../state/opening.ts';
import { closeDialog } from '../state/workspace.ts';
import { Dialog } from '../ui/dialog.tsx';
import { BLANK, EXAMPLES, loadExample } from './examples.ts';
import { OwnDrawings } from './own-drawings.tsx';
import { Picture, Tile } from './tile.tsx';

function start(example: string): void {
  closeDialog();
  openExample(example);
}

export default function Gallery() {
  const [examples, setExamples] = useState<[string, Graph][]>([]);
  useEffect(() => {
    const loading = [...EXAMPLES.keys()].map(
      async (name): Promise<[string, Graph]> => [name, await loadExample(name)],
    );
    attempt('The examples did not load', async () => setExamples(await Promise.all(loading)));
  }, []);

  return (
    <Dialog title="Gallery" className="gallery" onClose={closeDialog}>
      <div className="scroll">
        <h3>Your drawings</h3>
        <OwnDrawings onNew={() => start(BLANK)} />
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
