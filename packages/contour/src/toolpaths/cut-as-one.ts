import type { Contour, CutLayer } from '@isofield/field';
import { BoxIndex, enclose } from '@isofield/field/internal/geometry';
import { edgesOf, findParts } from '@isofield/field/internal/outlines';

/** Ends meet, and lines repeat, within this share of the drawing's size. */
const GAP = 1e-4;

/**
 * Layers that all cut through may repeat a line, share an edge, or each hold part of one outline. So their parts are
 * found together, and each path then goes back to the layer that drew its start.
 */
export function cutAsOne(layers: readonly CutLayer[], cutThrough: readonly boolean[]): readonly CutLayer[] {
  if (cutThrough.filter(Boolean).length < 2) return layers;
  // A closed line, such as a frame, is known to be no part.
  const drawn = layers.map(({ contours, lines = [] }, at) =>
    cutThrough[at] ? [...contours, ...lines.filter(({ closed }) => !closed)] : [],
  );
  const sources = drawn.flatMap((own, layer) => edgesOf(own).map((edge) => ({ edge, layer })));
  if (sources.length === 0) return layers;
  const boxes = sources.map(({ edge }) => edge.box);
  const [left, top, right, bottom] = boxes.reduce(enclose);
  const gap = GAP * Math.max(right - left, bottom - top);
  const index = new BoxIndex(boxes);
  function layerOf(path: Contour): number {
    const [x, y] = edgesOf([path])[0].pointAt(0.5);
    const near = index
      .meeting([x, y, x, y], 2 * gap)
      .filter((at) => sources[at].edge.distanceTo(x, y) <= 2 * gap);
    return near.length > 0 ? sources[Math.min(...near)].layer : cutThrough.indexOf(true);
  }
  const { contours, lines } = findParts(drawn.flat(), gap);
  const [ofContours, ofLines] = [contours.map(layerOf), lines.map(layerOf)];
  return layers.map((layer, at) => {
    if (!cutThrough[at]) return layer;
    const frames = layer.lines?.filter(({ closed }) => closed) ?? [];
    return {
      ...layer,
      contours: contours.filter((_, path) => ofContours[path] === at),
      lines: [...lines.filter((_, path) => ofLines[path] === at), ...frames],
    };
  });
}
