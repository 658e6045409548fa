import type { Scene } from '@isofield/scene';
import type { Backend } from './backends/backend.ts';

// A scene that hangs the GPU would otherwise reset it for ever.
const MAX_LOSSES = 3;
const LOSS_WINDOW_MS = 30_000;
/** A GPU that is restarting offers no adapter for a moment. */
const RETRY_DELAYS_MS = [250, 1000];

interface PresenterOptions {
  open(scene: Scene): Promise<Backend>;
  /** Called when the scene or the back end has changed. */
  onChange(): void;
  signal: AbortSignal;
}

/** Keeps a back end open with the newest scene on it, through scene changes and lost devices. */
export class Presenter {
  /** The scene that the back end draws. */
  shown: Scene;
  /** The scene last asked for, which may still be compiling. */
  wanted: Scene;
  /** Absent before the start, while a lost one is replaced, and after the end. */
  backend: Backend | undefined;
  /** Why a lost back end could not be replaced. */
  failure: unknown;

  #options: PresenterOptions;
  #queue: Promise<unknown> = Promise.resolve();
  #lossTimes: number[] = [];

  constructor(scene: Scene, options: PresenterOptions) {
    this.shown = this.wanted = scene;
    this.#options = options;
    options.signal.addEventListener('abort', () => this.#close());
  }

  /** Resolves when the steps begun so far are over, however they ended. */
  get settled(): Promise<unknown> {
    return this.#queue;
  }

  /** Whether a lost back end is being replaced. */
  get recovering(): boolean {
    return !this.backend && !this.failure && !this.#options.signal.aborted;
  }

  /** Opens a back end, and resolves to its name. */
  async open(): Promise<Backend['name']> {
    const backend = await this.#options.open(this.shown);
    if (this.#options.signal.aborted) backend.destroy();
    else {
      this.backend = backend;
      backend.lost.then(() => this.backend === backend && this.#replaceBackend());
      this.#options.onChange();
    }
    return backend.name;
  }

  setScene(scene: Scene): Promise<void> {
    this.wanted = scene;
    return this.#enqueue(async () => {
      if (scene !== this.wanted || scene === this.shown) return;
      const { backend } = this;
      try {
        await backend?.setScene(scene);
        this.shown = scene;
      } catch (error) {
        // A back end that closed meanwhile failed for that reason, and its successor can take the scene.
        if (backend !== this.backend) this.shown = scene;
        else {
          if (scene === this.wanted) this.wanted = this.shown;
          throw error;
        }
      } finally {
        this.#options.onChange();
      }
    });
  }

  #replaceBackend(): void {
    this.#close();
    this.#enqueue(async () => {
      try {
        this.#countLoss();
        await this.#reopen(RETRY_DELAYS_MS);
      } catch (error) {
        this.failure = error;
        this.#options.onChange();
      }
    });
  }

  #countLoss(): void {
    const now = performance.now();
    this.#lossTimes = [...this.#lossTimes.filter((time) => now - time < LOSS_WINDOW_MS), now];
    if (this.#lossTimes.length > MAX_LOSSES) {
      throw new Error(
        `The GPU device was lost ${this.#lossTimes.length} times in a row, so the stage has stopped.`,
      );
    }
  }

  async #reopen([delay, ...laterDelays]: number[]): Promise<void> {
    if (this.#options.signal.aborted) return;
    try {
      await this.open();
    } catch (cause) {
      if (delay === undefined)
        throw new Error('The GPU device was lost and could not be replaced.', { cause });
      await new Promise((resolve) => setTimeout(resolve, delay));
      await this.#reopen(laterDelays);
    }
  }

  #close(): void {
    this.backend?.destroy();
    this.backend = undefined;
  }

  #enqueue(step: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(step);
    this.#queue = done.catch(() => {});
    return done;
  }
}
