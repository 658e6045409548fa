import type { Bounds } from '@isofield/field';
import { mount, type Stage } from '@isofield/renderer';
import type { Scene } from '@isofield/scene';
import { Maximize, Minus, Plus } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { wantedBackend } from '../../shell/backend.ts';
import { addViewKeys, zoomBy } from '../../shell/navigation.ts';
import { startThumbnails } from '../nodes/thumbnails.ts';
import { useClock } from '../state/clock.ts';
import { messageOf } from '../state/notices.ts';
import { Button } from '../ui/button.tsx';
import { descend, pressCanvas } from './dragging.ts';
import { Overlay } from './overlay.tsx';
import { frameFor, MARGIN, type ViewProps } from './shown.ts';

/** The scene as it is painted, with shapes to click and drag. Hidden, it draws nothing but keeps its shaders. */
export function EditView({ picture, camera, hidden }: ViewProps & { hidden: boolean }) {
  const ref = useRef<HTMLCanvasElement>(null);
  const latest = useRef<Scene>(picture);
  const [stage, setStage] = useState<Stage>();
  const [view, setView] = useState('');
  const [failure, setFailure] = useState<string>();

  useEffect(() => {
    const canvas = ref.current;
    if (!canvas) return;
    const lifetime = new AbortController();
    const { signal } = lifetime;
    const onError = (error: unknown) => !signal.aborted && setFailure(messageOf(error));
    let mounted: Stage;
    const onFrame = () => {
      camera.bounds = mounted.bounds as Bounds;
      setView(`${camera.bounds}`);
    };
    const options = { bounds: camera.bounds, backend: wantedBackend(), panZoom: true, paused: true };
    mount(canvas, latest.current, { ...options, signal, onError, onFrame }).then((made) => {
      mounted = made;
      made.seek(useClock.getState().time);
      signal.addEventListener(
        'abort',
        useClock.subscribe(({ time }) => made.seek(time)),
      );
      canvas.addEventListener('pointerdown', (event) => pressCanvas(made, event), { signal });
      // The second click may land on a handle that the first brought up.
      canvas.parentElement?.addEventListener(
        'dblclick',
        (event) => !(event.target as Element).closest('.zoom') && descend(made, event),
        { signal },
      );
      addViewKeys(made, canvas, () => made.setView({ bounds: frameFor(latest.current, MARGIN) }));
      setStage(made);
    }, onError);
    return () => lifetime.abort();
  }, [camera]);

  useEffect(() => {
    latest.current = picture;
    stage?.setScene(picture).then(
      () => setFailure(undefined),
      (error) => setFailure(messageOf(error)),
    );
  }, [stage, picture]);

  useEffect(() => {
    if (!hidden && `${camera.bounds}` !== `${stage?.bounds}`) stage?.setView({ bounds: camera.bounds });
  }, [stage, camera, hidden]);

  const isReady = Boolean(view || failure);
  useEffect(() => {
    if (isReady) startThumbnails(stage?.backend);
  }, [isReady, stage]);

  return (
    <div hidden={hidden}>
      <canvas
        ref={ref}
        tabIndex={0}
        className="stage"
        data-backend={view ? stage?.backend : undefined}
        aria-label="The drawing. Arrow keys pan; plus and minus zoom."
        onPointerDown={({ currentTarget }) => currentTarget.focus({ focusVisible: false } as FocusOptions)}
      />
      {stage && view && !hidden && (
        <>
          <Overlay stage={stage} />
          <div className="zoom">
            <Button bare icon={Minus} label="Zoom out" onClick={() => zoomBy(stage, -1)} />
            <span title={`Drawn ${stage.backend === 'gpu' ? 'with WebGPU' : 'on the CPU'}`}>
              {stage.view.zoom.toLocaleString('en', { style: 'percent', maximumSignificantDigits: 2 })}
            </span>
            <Button bare icon={Plus} label="Zoom in" onClick={() => zoomBy(stage, 1)} />
            <Button
              bare
              icon={Maximize}
              label="Fit the drawing"
              onClick={() => stage.setView({ bounds: frameFor(picture, MARGIN) })}
            />
          </div>
        </>
      )}
      {failure && (
        <p className="failure" role="alert">
          <strong>This can’t be drawn</strong>
          {failure}
        </p>
      )}
    </div>
  );
}
