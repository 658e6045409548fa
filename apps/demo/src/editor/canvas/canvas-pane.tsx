import { lazy, memo, useState } from 'react';
import { usesTime } from '../state/clock.ts';
import { useEditor } from '../state/editor.ts';
import { useWorkspace } from '../state/workspace.ts';
import { OnDemand } from '../ui/on-demand.tsx';
import { Segments } from '../ui/segments.tsx';
import { EditView } from './edit-view.tsx';
import { frameFor, MARGIN, SCOPES, useShown } from './shown.ts';
import { Transport } from './transport.tsx';

const InspectView = lazy(() => import('./inspect-view.tsx'));

const VIEWS = [
  { value: 'edit', label: 'Edit', help: 'Click and drag shapes' },
  { value: 'color', label: 'Probe', help: 'Point anywhere to see the distance and the closest point' },
  { value: 'distance', label: 'Distance', help: 'The value, in bands around the edge' },
  { value: 'isolines', label: 'Isolines', help: 'Labelled lines at round values' },
  { value: 'gradient', label: 'Gradient', help: 'Arrows that point away from the shape' },
  { value: 'slope', label: 'Slope', help: 'How steep the field is. A true distance has 1' },
  { value: 'error', label: 'Error', help: 'How far the value is from the true distance' },
  { value: 'cost', label: 'Cost', help: 'How many shapes each tile has to look at' },
  { value: 'extrude', label: 'Extrude', help: 'A slab in 3D' },
  { value: 'revolve', label: 'Revolve', help: 'Turned around an axis in 3D' },
  { value: 'height', label: 'Height', help: 'A landscape in 3D' },
] as const;

const ORBIT = 'Drag to turn it.';
const HINTS: Record<string, string> = {
  edit: 'Drag a shape, or click it for handles.',
  extrude: ORBIT,
  revolve: ORBIT,
  height: ORBIT,
};

function Views() {
  const picture = useShown();
  const view = useWorkspace((state) => state.view);
  // A drawing is fitted when it is opened, and not on each edit.
  const [camera] = useState(() => ({ bounds: frameFor(picture, MARGIN) }));
  return (
    <>
      <EditView picture={picture} camera={camera} hidden={view !== 'edit'} />
      {view !== 'edit' && (
        <OnDemand onFailure={() => useWorkspace.setState({ view: 'edit' })}>
          <InspectView picture={picture} camera={camera} mode={view} />
        </OnDemand>
      )}
    </>
  );
}

export const CanvasPane = memo(function CanvasPane() {
  const view = useWorkspace((state) => state.view);
  const isSolo = useWorkspace((state) => state.isSolo);
  const key = useEditor((state) => state.key);
  const moves = useEditor(usesTime);
  return (
    <section className="canvas" aria-label="Canvas">
      <Segments
        label="View"
        className="views"
        options={VIEWS}
        value={view}
        onChange={(next) => useWorkspace.setState({ view: next })}
      />
      <div className="frame">
        <OnDemand key={key}>
          <Views />
        </OnDemand>
      </div>
      <footer>
        <Segments
          label="Show"
          options={SCOPES}
          value={isSolo ? 'node' : 'scene'}
          onChange={(scope) => useWorkspace.setState({ isSolo: scope === 'node' })}
        />
        {moves ? (
          <Transport />
        ) : (
          <span className="hint">{HINTS[view] ?? 'Point at the picture to probe it.'}</span>
        )}
      </footer>
    </section>
  );
});
