// Makes one of the shape formats, off the page's thread.
import { parseScene } from '@isofield/scene';
import { toText } from '../files/write.ts';
import type { Files, Job } from './job.ts';
import { SHAPE_FORMATS } from './shape-formats.ts';

/** A scene has functions, which no message can carry, so it is built again from the graph. */
export interface Request {
  readonly label: string;
  readonly job: Omit<Job, 'picture'>;
}

export type Reply = { readonly files: Files } | { readonly failure: unknown };

const reply = (message: Reply) => postMessage(message);

addEventListener('message', async ({ data: { label, job } }: MessageEvent<Request>) => {
  try {
    const [format] = SHAPE_FORMATS.filter((one) => one.label === label);
    reply({ files: await format.make({ ...job, picture: parseScene(toText(job.graph)) }) });
  } catch (failure) {
    reply({ failure });
  }
});
