import { Copy } from 'lucide-react';
import { useEffect, useState } from 'react';
import { toFragment } from '../files/link.ts';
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

export default function Share() {
  const graph = useEditor((state) => state.graph);
  const [link, setLink] = useState('');
  useEffect(() => {
    attempt('No link could be made', async () =>
      setLink(location.origin + location.pathname + (await toFragment(graph))),
    );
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
