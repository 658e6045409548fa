import { type PointerEvent, useState } from 'react';

const STEPS: Record<string, number> = { ArrowLeft: -5, ArrowRight: 5 };

/** Shares out the width between the graph before it and the canvas after it. */
export function Splitter() {
  const [percent, setPercent] = useState(45);

  function moveTo(bar: HTMLElement, wanted: number): void {
    const share = Math.round(Math.min(80, Math.max(20, wanted)));
    bar.parentElement?.style.setProperty('--panes', `minmax(0, ${share}fr) 1px minmax(0, ${100 - share}fr)`);
    setPercent(share);
  }

  function follow({ currentTarget: bar, pointerId, clientX }: PointerEvent<HTMLElement>): void {
    const [before, after] = [bar.previousElementSibling, bar.nextElementSibling].map((pane) =>
      pane?.getBoundingClientRect(),
    );
    if (before && after && bar.hasPointerCapture(pointerId))
      moveTo(bar, (100 * (clientX - before.left)) / (after.right - before.left));
  }

  return (
    <hr
      className="splitter"
      tabIndex={0}
      aria-label="Width of the graph"
      aria-orientation="vertical"
      aria-valuenow={percent}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={follow}
      onKeyDown={({ key, currentTarget }) => key in STEPS && moveTo(currentTarget, percent + STEPS[key])}
    />
  );
}
