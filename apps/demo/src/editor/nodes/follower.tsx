import { useReactFlow, useStoreApi } from '@xyflow/react';
import { useEffect } from 'react';
import { CARD, isTidy } from '../graph/layout.ts';
import { sheetKey, useEditor } from '../state/editor.ts';
import { useWorkspace } from '../state/workspace.ts';

export const FIT = { maxZoom: 1, padding: { x: '24px', top: '56px', bottom: '28px' } } as const;

/** Below this a card can't be read. */
const LEGIBLE = 0.6;
/** A tidy graph of no more nodes than this is kept whole in view. */
const FEW = 12;

/** Moves the view of the graph: to all of a sheet that is opened, and to a selected card that is out of sight. */
export function Follower() {
  const { fitView, setCenter } = useReactFlow();
  const flow = useStoreApi();
  useEffect(() => {
    // On the next frame, React Flow has the new cards.
    const fitSoon = () => requestAnimationFrame(() => fitView(FIT));
    const lifetime = new AbortController();
    let isTouched = false;
    const noteFingers = ({ touches }: TouchEvent) => {
      isTouched = [...touches].some(({ target }) => flow.getState().domNode?.contains(target as Node));
    };
    for (const type of ['touchstart', 'touchend', 'touchcancel'] as const)
      document.addEventListener(type, noteFingers, { capture: true, signal: lifetime.signal });
    const stops = [
      () => lifetime.abort(),
      useWorkspace.subscribe(
        (now, before) => (now.graphFits !== before.graphFits || now.tab !== before.tab) && fitSoon(),
      ),
      useEditor.subscribe((now, before) => {
        const { graph, selection } = now;
        const { width, height, transform, domNode } = flow.getState();
        const [left, top, zoom] = transform;
        const isRelaid =
          graph.nodes !== before.graph.nodes && graph.positions !== before.graph.positions && isTidy(graph);
        if (
          sheetKey(now) !== sheetKey(before) ||
          (isRelaid && (graph.nodes.size <= FEW || selection.length > FEW / 2))
        )
          return fitSoon();
        const corner = selection !== before.selection && graph.positions.get(selection.at(-1) ?? '');
        // The view holds still under a pointer that is at work in it.
        if (!corner || isTouched || (graph === before.graph && domNode?.matches(':hover'))) return;
        const [x, y] = [corner[0] + CARD.width / 2, corner[1] + CARD.picture / 2];
        const isInSight =
          Math.abs(x * zoom + left - width / 2) < width / 2 + 40 &&
          Math.abs(y * zoom + top - height / 2) < height / 2 + 20;
        if (!isInSight || zoom < LEGIBLE * 0.75) setCenter(x, y, { zoom: Math.max(zoom, LEGIBLE) });
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [fitView, setCenter, flow]);
  return null;
}
