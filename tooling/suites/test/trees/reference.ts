// Paints a scene from its trees as they were built, in f64 and with no flat program: the operators' colour rules
// are written out again here, and gradients are differences.
import { evaluate } from '@isofield/field';
import { countOf, mappingOf, readArguments } from '@isofield/field/internal';
import { parseColor, toScene } from '@isofield/scene/internal';

const premultiply = ([r, g, b, a]) => [r * a, g * a, b * a, a];

/** The value and colour at a point, and the least change of any value that would switch the colour. */
function shade(node, x, y, params, instance = 0) {
  const { type, kernel, family, support } = node.definition;
  const args = readArguments(node.args, params, instance);
  if (type === 'shape') {
    const [cx, cy, turn] = readArguments(node.placement, params, instance);
    const [dx, dy, cos, sin] = [x - cx, y - cy, Math.cos(turn), Math.sin(turn)];
    const color = node.colors.length
      ? readArguments(node.colors, params, instance)
      : parseColor('', node.options.color ?? 'black');
    return {
      value: kernel(dx * cos + dy * sin, dy * cos - dx * sin, ...args),
      color: premultiply(color),
      tie: Infinity,
    };
  }
  if (type === 'transform') {
    const { inverse: m, scale } = mappingOf(node, params);
    const inner = shade(node.operands[0], m[0] * x + m[2] * y + m[4], m[1] * x + m[3] * y + m[5], params);
    return { ...inner, value: inner.value * scale };
  }
  if (type === 'modifier') {
    const inner = shade(node.operands[0], x, y, params);
    return { ...inner, value: kernel(inner.value, ...args) };
  }
  const operands = node.operands.flatMap((item) =>
    Array.from({ length: countOf(item, params) }, (_, index) => shade(item, x, y, params, index)),
  );
  if (operands.length === 0) return { value: evaluate(node, 0, 0), color: [0, 0, 0, 1], tie: Infinity };
  return operands.reduce((a, b) => {
    const lead = family === 'intersect' ? b.value - a.value : a.value - b.value;
    const k = support * (args[0] ?? 0);
    const share =
      family === 'subtract' ? 0 : k > 0 ? Math.min(Math.max(0.5 + lead / (2 * k), 0), 1) : Number(lead > 0);
    return {
      value: kernel(a.value, b.value, ...args),
      color: a.color.map((channel, index) => channel + (b.color[index] - channel) * share),
      tie: Math.min(share < 1 ? a.tie : Infinity, share > 0 ? b.tie : Infinity, Math.max(Math.abs(lead), k)),
    };
  });
}

/** The point at the centre of a pixel. */
export function pointOf({ width, height, bounds }, column, row) {
  return [
    bounds[0] + ((column + 0.5) / width) * (bounds[2] - bounds[0]),
    bounds[1] + ((row + 0.5) / height) * (bounds[3] - bounds[1]),
  ];
}

/** The part of `params` that a field or scene declares. */
export function ownParams({ params: declared }, params = {}) {
  return Object.fromEntries(Object.entries(params).filter(([name]) => declared.has(name)));
}

/** A pixel's premultiplied colour from 0 to 255, or undefined on an edge or where two colours tie. */
export function interiorColor(drawing, viewport, column, row) {
  const scene = toScene(drawing);
  const [x, y] = pointOf(viewport, column, row);
  const [nextX, nextY] = pointOf(viewport, column + 1, row + 1);
  const pixel = Math.max(nextX - x, nextY - y);
  let picture = premultiply(parseColor('', scene.background ?? 'transparent'));
  for (const { root, fill, opacityArgument } of scene.layers) {
    const { value, color, tie } = shade(root, x, y, viewport.params);
    if (Math.abs(value) < Math.SQRT1_2 * pixel || (value < 0 && !fill && tie < 0.02 * pixel))
      return undefined;
    if (value > 0) continue;
    const [opacity] = readArguments([opacityArgument], viewport.params);
    const paint = (fill ? premultiply(parseColor('', fill)) : color).map((channel) => channel * opacity);
    picture = picture.map((below, index) => paint[index] + below * (1 - paint[3]));
  }
  return picture.map((channel) => 255 * channel);
}
