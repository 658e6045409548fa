// A photo's pixels are too many for a link, which then carries a small copy.
import { fromUint8Array, toUint8Array } from 'js-base64';
import { type Graph, isWire, type Values, withNode } from '../graph/graph.ts';
import { onEachSheet } from '../graph/sheets.ts';
import { imageSlotOf, pictureOn } from '../graph/textures.ts';

export const SMALL_SIDE = 128;

/** Each new pixel is the mean of a square of old ones, weighed by their alpha. */
function shrink(image: Values): Values {
  const [width, height] = [Number(image.width), Number(image.height)];
  const step = Math.ceil(Math.max(width, height) / SMALL_SIDE);
  const [across, down] = [width, height].map((side) => Math.ceil(side / step));
  const bytes = toUint8Array(String(image.data));
  const sums = Array.from({ length: across * down }, () => ({ color: [0, 0, 0], alpha: 0, count: 0 }));
  for (let pixel = 0; pixel < width * height; pixel++) {
    const sum = sums[Math.floor(pixel / width / step) * across + Math.floor((pixel % width) / step)];
    const alpha = bytes[4 * pixel + 3];
    for (let channel = 0; channel < 3; channel++) sum.color[channel] += alpha * bytes[4 * pixel + channel];
    sum.alpha += alpha;
    sum.count++;
  }
  const means = sums.flatMap(({ color, alpha, count }) => [
    ...color.map((total) => total / (alpha || 1)),
    alpha / count,
  ]);
  return { width: across, height: down, data: fromUint8Array(Uint8Array.from(means, Math.round)) };
}

function shrinkSheet(graph: Graph): Graph {
  return [...graph.nodes].reduce((next, [id, { kind, values }]) => {
    const [slot, image] = [imageSlotOf(graph, id), pictureOn(graph, id)];
    if (!slot || !image) return next;
    // A fill with no size would shrink with its picture.
    const size = kind === 'fill:image' && {
      size: values.size ?? [Number(image.width), Number(image.height)],
    };
    const own = !isWire(values[slot]) && { [slot]: shrink(image) };
    return withNode(next, id, { values: { ...values, ...size, ...own } });
  }, graph);
}

export const withSmallPictures = (graph: Graph) => onEachSheet(graph, shrinkSheet);
