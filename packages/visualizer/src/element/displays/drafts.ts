import { clamp } from '@isofield/field/internal/geometry';
import { FrameLoop } from '@isofield/renderer/internal';
import type { Display, DisplayHost, Shot } from './display.ts';

const FRAME_BUDGET_MS = 24;
const REST_MS = 160;
const LEAST_DETAIL = 0.25;

/** Draws a shot at a share of its full resolution along each side. */
export type DrawShot = (shot: Shot, detail: number) => Promise<void>;

/** A display that keeps up with changes by drawing coarsely where it must, and draws in full when they rest. */
export function withDrafts({ signal, onError }: DisplayHost, draw: DrawShot): Display & { redraw(): void } {
  let shot: Shot;
  let fullCostMs = 0;
  let hasRested = true;
  let owesFull = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const frames = new FrameLoop(
    async () => {
      const affordable = clamp(Math.sqrt(FRAME_BUDGET_MS / fullCostMs), LEAST_DETAIL, 1);
      // A few fixed steps, so that the picture does not shimmer from one draft to the next.
      const detail = hasRested ? 1 : Math.round(4 * affordable) / 4;
      owesFull = false;
      const start = performance.now();
      await draw(shot, detail);
      fullCostMs = (performance.now() - start) / detail ** 2;
      owesFull = detail < 1;
      clearTimeout(timer);
      if (owesFull && !signal.aborted) timer = setTimeout(drawInFull, REST_MS);
    },
    onError,
    signal,
  );
  signal.addEventListener('abort', () => clearTimeout(timer));

  function drawInFull(): void {
    clearTimeout(timer);
    hasRested = true;
    frames.invalidate();
  }

  return {
    redraw: drawInFull,
    show(next) {
      shot = next;
      clearTimeout(timer);
      hasRested = false;
      frames.invalidate();
    },
    async drawn() {
      hasRested = true;
      await frames.latest.catch(() => {});
      if (!owesFull) return;
      drawInFull();
      await frames.latest.catch(() => {});
    },
  };
}
