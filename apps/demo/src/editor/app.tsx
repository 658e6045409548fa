import { type CSSProperties, lazy } from 'react';
import { CanvasPane } from './canvas/canvas-pane.tsx';
import { lookUp, SCENE } from './graph/graph.ts';
import { wholeOf } from './graph/sheets.ts';
import { toHex } from './inspector/color.tsx';
import { Inspector } from './inspector/inspector.tsx';
import { GraphPane } from './nodes/graph-pane.tsx';
import { sheetKey, useEditor } from './state/editor.ts';
import { closeDialog, useWorkspace } from './state/workspace.ts';
import { Header } from './ui/header.tsx';
import { NoticeToast } from './ui/notice.tsx';
import { OnDemand } from './ui/on-demand.tsx';
import { Picker } from './ui/picker.tsx';
import { Segments } from './ui/segments.tsx';
import { Splitter } from './ui/splitter.tsx';

const DIALOGS = {
  gallery: lazy(() => import('./gallery/gallery.tsx')),
  export: lazy(() => import('./exports/export-dialog.tsx')),
  share: lazy(() => import('./ui/share.tsx')),
  help: lazy(() => import('./ui/help.tsx')),
};

const TABS = [
  { value: 'graph', label: 'Graph' },
  { value: 'inspector', label: 'Options' },
] as const;

function Overlays() {
  const dialog = useWorkspace((state) => state.dialog);
  const picker = useWorkspace((state) => state.picker);
  if (picker) return <Picker key={picker.title} {...picker} />;
  if (!dialog) return <NoticeToast />;
  const Shown = DIALOGS[dialog];
  return (
    <OnDemand key={dialog} onFailure={closeDialog}>
      <Shown />
    </OnDemand>
  );
}

export function App() {
  const tab = useWorkspace((state) => state.tab);
  const key = useEditor(sheetKey);
  const background = useEditor(({ graph }) => lookUp(wholeOf(graph).nodes, SCENE).values.background);
  // Layers are shown on the scene's background, which they were made for.
  const style = { '--paper': toHex(background) } as CSSProperties;
  return (
    <>
      <Header />
      <main className="panes" data-tab={tab} style={style}>
        <GraphPane />
        <Splitter />
        <CanvasPane />
        <Segments
          label="Pane"
          className="tabs"
          options={TABS}
          value={tab}
          onChange={(next) => useWorkspace.setState({ tab: next })}
        />
        {/* What is half typed for one sheet must not be entered in the next. */}
        <Inspector key={key} />
      </main>
      <Overlays />
    </>
  );
}
