// Starting a worker and warming its code costs more than most jobs, so idle ones are kept for a while.
import { startThread, type Thread } from './threads.ts';

const IDLE_MILLISECONDS = 10_000;

const idle = /* @__PURE__ */ new Map<Thread, ReturnType<typeof setTimeout>>();
let isForbidden = false;

function takeFromIdle(thread: Thread): void {
  clearTimeout(idle.get(thread));
  idle.delete(thread);
}

/** A worker for the caller alone, or nothing if none can be started. */
export async function borrowThread(): Promise<Thread | undefined> {
  const [thread] = idle.keys();
  if (thread) {
    takeFromIdle(thread);
    thread.holdProcess(true);
    return thread;
  }
  if (isForbidden) return undefined;
  return startThread().catch(() => {
    // Each further try would be reported as a breach of the page's policy.
    isForbidden = true;
    return undefined;
  });
}

/** Takes back a worker that has no request left to answer. */
export function returnThread(thread: Thread): void {
  const retire = () => {
    takeFromIdle(thread);
    thread.terminate();
  };
  thread.postMessage(null, []);
  thread.onReply = () => {};
  thread.onError = retire;
  thread.holdProcess(false);
  const timer = setTimeout(retire, IDLE_MILLISECONDS);
  // Node's timers can let the process end. A browser's are numbers.
  (timer as { unref?(): void }).unref?.();
  idle.set(thread, timer);
}
