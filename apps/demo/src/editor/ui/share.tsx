import { Copy } from 'lucide-react';
import { useEffect, useState } from 'react';
import { toFragment } from '../files/link.ts';
import { SMALL_SIDE, withSmallPictures } from '../files/small-pictures.ts';
import type { Graph } from '../graph/graph.ts';
import { allNodes } from '../graph/sheets.ts';
import { filesOf } from '../graph/source.ts';
import { useEditor } from '../state/editor.ts';
import { attempt } from '../state/notices.ts';
import { closeDialog } from '../state/workspace.ts';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import { copyText } from './transfer.ts';

/** Chat and mail apps cut longer links short. */
const LONG = 8000;
/** Browsers open none that is longer. */
const TOO_LONG = 1_000_000;

async function linkTo(graph: Graph) {
  const address = async (shared: Graph) => location.origin + location.pathname + (await toFragment(shared));
  const whole = await address(graph);
  const link = whole.length > TOO_LONG ? await address(withSmallPictures(graph)) : whole;
  return { link, isShrunk: whole.length > TOO_LONG && link.length <= TOO_LONG };
}

export default function Share() {
  const graph = useEditor((state) => state.graph);
  const [{ link, isShrunk }, setLink] = useState({ link: '', isShrunk: false });
  useEffect(() => {
    attempt('No link could be made', async () => setLink(await linkTo(graph)));
  }, [graph]);
  const length = `${link.length.toLocaleString('en')} characters`;
  return (
    <Dialog title="Share a link" className="share" onClose={closeDialog}>
      <div className="scroll">
        <p>
          The whole drawing is in the link, as it is now. Nothing is uploaded, and whoever opens it gets a
          copy to edit.
        </p>
        {link.length > TOO_LONG ? (
          <p className="warning">
            At {length}, this drawing is too large for a link. Save it, and send the file.
          </p>
        ) : (
          <div className="with-button">
            <input
              type="text"
              readOnly
              aria-label="Link"
              value={link}
              onFocus={({ target }) => target.select()}
            />
            <Button
              icon={Copy}
              label="Copy link"
              className="primary"
              disabled={!link}
              onClick={() => copyText(link, 'Link')}
            />
          </div>
        )}
        {isShrunk && (
          <p className="warning">
            Its textures and images are shrunk to {SMALL_SIDE} pixels to fit. A saved file has them whole.
          </p>
        )}
        {link.length > LONG && link.length <= TOO_LONG && (
          <p className="warning">It has {length}, which some apps cut short. A saved file is safer.</p>
        )}
        {allNodes(graph).some(({ source }) => filesOf(source).length > 0) && (
          <p>Your fonts and pictures stay with you. The link holds the shapes that were made from them.</p>
        )}
      </div>
    </Dialog>
  );
}
