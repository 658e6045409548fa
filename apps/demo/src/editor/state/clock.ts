import { create } from 'zustand';
import { outermost } from '../graph/outputs.ts';
import { useEditor } from './editor.ts';

export const useClock = create(() => ({ time: 0, playing: false }));

let frame = 0;

export function pause(): void {
  cancelAnimationFrame(frame);
  useClock.setState({ playing: false });
}

export function play(): void {
  pause();
  let last: number | undefined;
  const tick = (now: number) => {
    const time = useClock.getState().time + (now - (last ?? now)) / 1000;
    last = now;
    useClock.setState({ time: time % useEditor.getState().graph.duration });
    frame = requestAnimationFrame(tick);
  };
  frame = requestAnimationFrame(tick);
  useClock.setState({ playing: true });
}

export const togglePlaying = () => (useClock.getState().playing ? pause() : play());

export function seek(time: number): void {
  pause();
  useClock.setState({ time });
}

export const usesTime = ({ outputs }: ReturnType<typeof useEditor.getState>) =>
  [...outputs.values(), ...outermost(outputs).values()].some(({ followsTime }) => followsTime);

/** Starts the clock when a drawing that moves is opened or first made to move, and stops it when nothing does. */
export function followDrawings(): void {
  useEditor.subscribe((now, before) => {
    if (now.key === before.key && (now.outputs === before.outputs || usesTime(now) === usesTime(before)))
      return;
    seek(0);
    if (usesTime(now) && !matchMedia('(prefers-reduced-motion: reduce)').matches) play();
  });
}
