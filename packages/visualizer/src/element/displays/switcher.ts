import { isSolidMode } from '../../solid/shapes.ts';
import type { Mode } from '../attributes.ts';
import { html } from '../dom.ts';
import type { Display, DisplayHost, OpenDisplay, Shot } from './display.ts';
import { openMeasured } from './measured.ts';
import { openPainted } from './painted.ts';
import { openSolid } from './solid.ts';

function openerFor(mode: Mode): OpenDisplay {
  if (isSolidMode(mode)) return openSolid;
  return mode === 'color' || mode === 'distance' ? openPainted : openMeasured;
}

interface Slot {
  readonly open: OpenDisplay;
  readonly display: Display;
  close(): void;
}

/** Gives each shot to the display for its mode. An old display stays up until the new one has drawn. */
export class Switcher implements Display {
  #slots: Slot[] = [];

  constructor(
    private readonly parent: HTMLElement,
    private readonly listener: Pick<DisplayHost, 'onFrame' | 'onError'>,
  ) {}

  show(shot: Shot): void {
    const open = openerFor(shot.settings.mode);
    if (this.#slots.at(-1)?.open !== open) this.#slots.push(this.#open(open, shot));
    this.#slots.at(-1)?.display.show(shot);
  }

  async drawn(): Promise<void> {
    await this.#slots.at(-1)?.display.drawn();
  }

  clear(): void {
    for (const slot of this.#slots.splice(0)) slot.close();
  }

  #open(open: OpenDisplay, shot: Shot): Slot {
    const canvas = this.parent.appendChild(html('canvas', { class: 'picture' }));
    const lifetime = new AbortController();
    const ifNewest =
      <News>(tell: (news: News) => void) =>
      (news: News) => {
        if (slot !== this.#slots.at(-1)) return;
        for (const old of this.#slots.splice(0, this.#slots.length - 1)) old.close();
        tell(news);
      };
    const { onFrame, onError } = this.listener;
    const host = { canvas, signal: lifetime.signal, onFrame: ifNewest(onFrame), onError: ifNewest(onError) };
    const slot: Slot = {
      open,
      display: open(host, shot),
      close() {
        lifetime.abort();
        canvas.remove();
      },
    };
    return slot;
  }
}
