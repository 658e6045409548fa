import type { Params } from '@isofield/field';

/** After each of these, an image or a video may show another picture. */
const EVENTS = ['load', 'loadeddata', 'playing', 'seeked', 'pause', 'resize'];

const isElement = (value: unknown): value is HTMLImageElement | HTMLVideoElement =>
  ['img', 'video'].includes((value as Element | undefined)?.localName ?? '');

/** Watches the images and videos among a stage's values, which change by themselves. */
export class SourceWatch {
  readonly #watched = new Map<HTMLImageElement | HTMLVideoElement, AbortController>();

  constructor(
    private readonly onChange: () => void,
    private readonly signal: AbortSignal,
  ) {
    signal.addEventListener('abort', () => this.follow({}));
  }

  get isPlaying(): boolean {
    return [...this.#watched.keys()].some(
      (source) => 'paused' in source && !source.paused && source.readyState >= source.HAVE_FUTURE_DATA,
    );
  }

  /** Watches those in these values, and no others. */
  follow(params: Params): void {
    const sources = this.signal.aborted ? [] : Object.values(params).filter(isElement);
    for (const [source, listening] of this.#watched) {
      if (sources.includes(source)) continue;
      listening.abort();
      this.#watched.delete(source);
    }
    for (const source of sources) {
      if (this.#watched.has(source)) continue;
      const listening = new AbortController();
      for (const type of EVENTS) source.addEventListener(type, this.onChange, { signal: listening.signal });
      this.#watched.set(source, listening);
    }
  }
}
