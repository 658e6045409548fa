import type { Files, Format, Job } from './job.ts';
import { SHAPE_FORMATS } from './shape-formats.ts';
import type { Reply, Request } from './worker.ts';

/** Following the edge of a formula may take a minute, so a worker does that, and stops when the signal says so. */
export function makeFiles(format: Format, job: Job, signal: AbortSignal): Promise<Files> {
  if (!SHAPE_FORMATS.includes(format)) return format.make(job);
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  signal.addEventListener('abort', () => worker.terminate());
  const { picture: _picture, ...plain } = job;
  return new Promise<Files>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Reply>) =>
      'files' in data ? resolve(data.files) : reject(data.failure);
    worker.onerror = () => reject(new Error('Part of the editor did not load. Check the connection.'));
    worker.postMessage({ label: format.label, job: plain } satisfies Request);
  }).finally(() => worker.terminate());
}
