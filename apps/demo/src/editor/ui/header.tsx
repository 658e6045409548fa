import {
  CircleHelp,
  Download,
  FolderOpen,
  LayoutGrid,
  Link,
  Redo2,
  Save,
  SunMoon,
  Undo2,
} from 'lucide-react';
import { toggleTheme } from '../../shell/theme.ts';
import { chooseFiles } from '../inputs/intake.ts';
import { edit, redo, undo, useEditor } from '../state/editor.ts';
import { type Status, useSaving } from '../state/kept.ts';
import { saveOpen } from '../state/opening.ts';
import { showDialog } from '../state/workspace.ts';
import { Button } from './button.tsx';
import { Entry } from './entry.tsx';

const STATUS: Record<Status, string> = {
  untouched: '',
  saving: 'Saving…',
  saved: 'Saved in this browser',
  failed: 'Not saved',
  otherFailed: 'Another drawing is not saved',
  changed: 'Changed in another tab',
  deleted: 'Deleted',
};

function Title() {
  const title = useEditor(({ graph }) => graph.title);
  const key = useEditor((state) => state.key);
  const status = useSaving((state) => state.status);
  return (
    <div className="title">
      <title>{`${title} · Isofield`}</title>
      <Entry
        key={key}
        aria-label="Title"
        value={title}
        onCommit={(text) => edit((graph) => ({ ...graph, title: text || title }))}
      />
      <span data-status={status}>{STATUS[status]}</span>
    </div>
  );
}

function History() {
  const canUndo = useEditor(({ past }) => past.length > 0);
  const canRedo = useEditor(({ future }) => future.length > 0);
  return (
    <div className="history">
      <Button bare icon={Undo2} label="Undo" hint="Ctrl+Z" disabled={!canUndo} onClick={undo} />
      <Button bare icon={Redo2} label="Redo" hint="Ctrl+Shift+Z" disabled={!canRedo} onClick={redo} />
    </div>
  );
}

export function Header() {
  return (
    <header className="bar">
      <h1 className="brand">
        <img src="./icon.svg" alt="" width="24" height="24" />
        <span>Isofield</span>
      </h1>
      <Title />
      <History />
      <nav aria-label="File">
        <Button icon={LayoutGrid} label="Gallery" onClick={() => showDialog('gallery')} />
        <Button icon={FolderOpen} label="Open" hint="Ctrl+O" onClick={chooseFiles} />
        <Button icon={Save} label="Save" hint="Ctrl+S" onClick={saveOpen} />
        <Button icon={Link} label="Share" onClick={() => showDialog('share')} />
        <Button icon={Download} label="Export" className="primary" onClick={() => showDialog('export')} />
      </nav>
      <div className="aside">
        <Button bare icon={SunMoon} label="Light or dark" onClick={toggleTheme} />
        <Button bare icon={CircleHelp} label="Help" hint="?" onClick={() => showDialog('help')} />
      </div>
    </header>
  );
}
