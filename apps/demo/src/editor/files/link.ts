// A scene in the part of an address after the #, which no server sees. Each key keeps its meaning for good.
import { fromUint8Array, isValid, toUint8Array } from 'js-base64';
import type { Graph } from '../graph/graph.ts';
import { toText } from './write.ts';

/** A short link can unpack to far more than a page can hold. */
const MAX_BYTES = 50_000_000;

const TOO_LARGE = `Its scene is past the limit of ${MAX_BYTES / 1e6} MB.`;
const CUT_SHORT = 'It is damaged or cut short. Check that all of it was copied.';

/** The fragment of a link to a graph. Fonts and pictures stay behind; the shapes made from them go along. */
export async function toFragment(graph: Graph): Promise<string> {
  const file = new Blob([toText({ ...graph, files: new Map() })]);
  if (file.size > MAX_BYTES) throw new RangeError(`${TOO_LARGE} Save it, and send the file.`);
  const packed = file.stream().pipeThrough(new CompressionStream('deflate'));
  return `#deflate=${fromUint8Array(new Uint8Array(await new Response(packed).arrayBuffer()), true)}`;
}

async function inflate(data: string): Promise<string> {
  if (!isValid(data)) throw new Error(CUT_SHORT);
  let bytes = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      bytes += chunk.length;
      if (bytes > MAX_BYTES) throw new RangeError('Too large');
      controller.enqueue(chunk);
    },
  });
  const packed = new Blob([Uint8Array.from(toUint8Array(data))]).stream();
  return new Response(packed.pipeThrough(new DecompressionStream('deflate')).pipeThrough(limit))
    .text()
    .catch(() => {
      throw new Error(bytes > MAX_BYTES ? TOO_LARGE : CUT_SHORT);
    });
}

/** The text of the scene file in a link's fragment. */
export async function fromFragment(fragment: string): Promise<string> {
  const [, key, data] = /^#?(\w+)=(.*)$/s.exec(fragment) ?? [];
  if (key === 'deflate') return inflate(data);
  if (key !== 'scene')
    throw new Error('After the # it must have “scene=” or “deflate=”. It may be from a newer editor.');
  try {
    return decodeURIComponent(data);
  } catch {
    throw new Error(CUT_SHORT);
  }
}
