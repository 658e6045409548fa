import { defineIsofieldView, type IsofieldView } from '@isofield/visualizer/element';
import { useEffect, useRef, useState, type WheelEvent } from 'react';
import { startThumbnails } from '../nodes/thumbnails.ts';
import { useClock } from '../state/clock.ts';
import type { ViewProps } from './shown.ts';

defineIsofieldView();
startThumbnails();

/** The view zooms by the wheel only while it has the focus, which suits a page that scrolls. This one does not. */
function focusUnder({ nativeEvent }: WheelEvent): void {
  const [under] = nativeEvent.composedPath();
  if (under instanceof HTMLCanvasElement) under.focus({ focusVisible: false } as FocusOptions);
}

/** Any of the visualizer's views, with its probe. */
export default function InspectView({ picture, camera, mode }: ViewProps & { mode: IsofieldView['mode'] }) {
  const host = useRef<HTMLDivElement>(null);
  const [element] = useState(() =>
    Object.assign(document.createElement('isofield-view'), { controls: true }),
  );

  useEffect(() => {
    Object.assign(element, { drawing: picture, mode });
  }, [element, picture, mode]);

  useEffect(() => {
    const showTime = ({ time } = useClock.getState()) => Object.assign(element, { params: { time } });
    const onViewChange = () => {
      const { center, zoom } = element.view;
      const [x, y] = [element.clientWidth / zoom / 2, element.clientHeight / zoom / 2];
      camera.bounds = [center[0] - x, center[1] - y, center[0] + x, center[1] + y];
    };
    showTime();
    host.current?.append(element);
    element.setView({ bounds: camera.bounds });
    element.addEventListener('viewchange', onViewChange);
    const stop = useClock.subscribe((clock) => showTime(clock));
    return () => {
      stop();
      element.removeEventListener('viewchange', onViewChange);
      element.remove();
    };
  }, [element, camera]);

  return <div ref={host} className="inspecting" onWheelCapture={focusUnder} />;
}
