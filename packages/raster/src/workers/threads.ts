// The one place where browsers and Node differ.
import type { Port } from './messages.ts';

/** A running worker. Whoever is using it sets the handlers. */
export interface Thread<Request, Reply> extends Port<Request> {
  onReply(reply: Reply): void;
  onError(error: unknown): void;
  /** Whether it keeps a Node process from ending. */
  holdProcess(isHeld: boolean): void;
  terminate(): void;
}

/** What is used of `node:worker_threads`. */
interface NodeWorker extends Port<unknown> {
  on(event: 'message' | 'error' | 'exit', listener: (value: never) => void): void;
  ref(): void;
  unref(): void;
  terminate(): unknown;
}

/** In a variable, so that a bundler for browsers leaves the import alone. */
const importBuiltin = (name: string) => import(/* @vite-ignore */ /* webpackIgnore: true */ `node:${name}`);

const hasWebWorkers = () => typeof Worker === 'function';
const ignore = () => {};

const scriptURLs = /* @__PURE__ */ new Map<string, string>();

function startWebWorker<Request, Reply>(source: string): Thread<Request, Reply> {
  const glue = 'const handle = isofield.serve(self); onmessage = ({ data }) => handle(data);';
  const scriptURL =
    scriptURLs.get(source) ?? URL.createObjectURL(new Blob([source, glue], { type: 'text/javascript' }));
  scriptURLs.set(source, scriptURL);
  const worker = new Worker(scriptURL, { name: 'isofield' });
  const thread: Thread<Request, Reply> = {
    onReply: ignore,
    onError: ignore,
    postMessage: (message, transfer) => worker.postMessage(message, transfer),
    holdProcess: ignore,
    terminate: () => worker.terminate(),
  };
  worker.onmessage = ({ data }) => thread.onReply(data);
  worker.onerror = (event) => {
    event.preventDefault();
    thread.onError(new Error(event.message));
  };
  return thread;
}

async function startNodeWorker<Request, Reply>(source: string): Promise<Thread<Request, Reply>> {
  const { Worker } = await importBuiltin('worker_threads');
  const glue =
    "import { parentPort } from 'node:worker_threads'; parentPort.on('message', isofield.serve(parentPort));";
  // With none of the process's own flags, which may name loaders or scripts that are not meant for it.
  const worker: NodeWorker = new Worker(
    new URL(`data:text/javascript,${encodeURIComponent(source + glue)}`),
    { execArgv: [] },
  );
  const thread: Thread<Request, Reply> = {
    onReply: ignore,
    onError: ignore,
    postMessage: (message, transfer) => worker.postMessage(message, transfer),
    holdProcess: (isHeld) => (isHeld ? worker.ref() : worker.unref()),
    terminate: () => worker.terminate(),
  };
  worker.on('message', (reply) => thread.onReply(reply));
  worker.on('error', (error) => thread.onError(error));
  worker.on('exit', () => thread.onError(new Error('A worker stopped')));
  return thread;
}

/**
 * Starts a worker and waits for its first message. `source` defines `isofield.serve`, as `worker.ts` does. Rejects where
 * there are no workers, or a security policy forbids them.
 */
export async function startThread<Request, Reply>(source: string): Promise<Thread<Request, Reply>> {
  const thread = await (hasWebWorkers() ? startWebWorker : startNodeWorker)<Request, Reply>(source);
  return new Promise((resolve, reject) => {
    thread.onReply = () => resolve(thread);
    thread.onError = reject;
  });
}

/** How many threads the machine can run at once. */
export async function countCores(): Promise<number> {
  if (typeof navigator === 'object' && navigator.hardwareConcurrency) return navigator.hardwareConcurrency;
  return importBuiltin('os').then(
    (os) => os.availableParallelism(),
    () => 1,
  );
}
