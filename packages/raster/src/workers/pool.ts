// Starting a worker and warming its code costs more than most jobs, so idle ones are kept for a while.
import { startThread, type Thread } from './threads.ts';

const IDLE_MILLISECONDS = 10_000;

/** Workers that all run one program. Each is sent `null` when it is given back, so that it can let go of its job. */
export class ThreadPool<Request, Reply> {
  readonly #idle = new Map<Thread<Request | null, Reply>, ReturnType<typeof setTimeout>>();
  #isForbidden = false;

  constructor(private readonly load: () => Promise<{ WORKER_SOURCE: string }>) {}

  /** A worker for the caller alone, or nothing if none can be started. */
  async borrow(): Promise<Thread<Request | null, Reply> | undefined> {
    const [thread] = this.#idle.keys();
    if (thread) {
      this.#takeFromIdle(thread);
      thread.holdProcess(true);
      return thread;
    }
    if (this.#isForbidden) return undefined;
    try {
      return await startThread<Request | null, Reply>((await this.load()).WORKER_SOURCE);
    } catch {
      // Each further try would be reported as a breach of the page's policy.
      this.#isForbidden = true;
      return undefined;
    }
  }

  /** Takes back a worker that has no request left to answer. */
  giveBack(thread: Thread<Request | null, Reply>): void {
    const retire = () => {
      this.#takeFromIdle(thread);
      thread.terminate();
    };
    thread.postMessage(null, []);
    thread.onReply = () => {};
    thread.onError = retire;
    thread.holdProcess(false);
    const timer = setTimeout(retire, IDLE_MILLISECONDS);
    // Node's timers can let the process end. A browser's are numbers.
    (timer as { unref?(): void }).unref?.();
    this.#idle.set(thread, timer);
  }

  #takeFromIdle(thread: Thread<Request | null, Reply>): void {
    clearTimeout(this.#idle.get(thread));
    this.#idle.delete(thread);
  }
}
