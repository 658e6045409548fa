// Paints a scene from its trees as they were built, in f64 and with no flat program: the operators' colour rules
// are written out again here, and gradients are differences.
import { evaluate } from '@isofield/field';
import { compileVarying, Interpreter, readArguments, varies } from '@isofield/field/internal/graph';
import { toArgument } from '@isofield/field/internal/options';
import {
  gridTableOf,
  gridTableValue,
  mappingOf,
  outlineValue,
  steepnessOf,
  valueOfNothing,
} from '@isofield/field/internal/tree';
import { parseColor, toScene } from '@isofield/scene/internal/drawings';
import { colorArguments } from '@isofield/scene/internal/paint';

const SHARE = { min: 0, max: 1 };
const premultiply = ([r, g, b, a]) => [r * a, g * a, b * a, a];

/** How much of a blend's colour its later operand gives: as much as it moves the result. */
function shareOfLater({ kernel, family }, a, b, args) {
  if (family === 'subtract') return 0;
  if (family === 'exclude') return Number(b < a);
  if (family === 'mix') return kernel(0, 1, ...args);
  // Only the difference matters, and beside the empty field's value a small step would be lost.
  const lead = Math.min(Math.max(b - a, -1e4), 1e4);
  return Math.round((kernel(0, lead + 1e-6, ...args) - kernel(0, lead, ...args)) * 1e10) / 1e4;
}

/** How many times over a field magnifies the rounding of its shapes' values at a point. */
export function gainAt(field, x, y, params) {
  return shade(field.body, x, y, params, 0).gain;
}

const interpreters = new WeakMap();

/** Runs compiled numbers at a point. It gives their values, how much they magnify rounding, and the fields that they read. */
function runCode({ code, readsCell, fields, args }, x, y, params, nudge, instance, cell) {
  if (!interpreters.has(code)) interpreters.set(code, new Interpreter({ kernels: code.program }));
  const interpreter = interpreters.get(code);
  const read = fields.map((field) => shade(field, x, y, params, nudge, 0, cell));
  const inputs = [{ value: x, gain: 1 }, { value: y, gain: 1 }, ...(readsCell ? cell : []), ...read];
  const run = (moved) => {
    const values = inputs.map(({ value }, at) => value + (at === moved ? 1e-7 : 0));
    interpreter.call([...values, ...readArguments(args, params, instance)]);
    return [0, 1, 2, 3].slice(0, Number(code.program.at(-1).result) || 1).map((at) => interpreter.member(at));
  };
  const values = run();
  const change = (at) => Math.hypot(...run(at).map((value, axis) => value - values[axis])) / 1e-7;
  return { values, read, gain: inputs.reduce((sum, { gain }, at) => sum + gain * change(at), 1) };
}

/** A leaf's straight colour at a point. */
function colorAt({ options }, x, y, params, cell) {
  const channels = colorArguments('', options.color ?? 'black', true);
  if (!channels.some(varies)) return readArguments(channels, params);
  return runCode(compileVarying(channels), x, y, params, 0, 0, cell).values;
}

/** The value, colour and gain at a point, and whether changing a value by `nudge` could switch the colour. */
function shade(node, x, y, params, nudge, instance = 0, outerCell = undefined) {
  const { type } = node.definition;
  const cell = node.cell?.map((part) => shade(part, x, y, params, 0, instance)) ?? outerCell;
  const operandAt = (x, y, ownNudge = nudge) => shade(node.operands[0].body, x, y, params, ownNudge, 0, cell);
  if (type === 'formula' || type === 'formulaWarp') {
    const fields = node.list.slice(type === 'formula' ? 0 : 1);
    const compiled = { ...node.definition, fields, args: node.args };
    const { values, read, gain } = runCode(compiled, x, y, params, nudge, instance, cell);
    if (type === 'formulaWarp') {
      const inner = operandAt(...values);
      return { ...inner, gain: inner.gain * gain };
    }
    const own = node.definition.hasBase ? read[0] : { color: premultiply(colorAt(node, x, y, params, cell)) };
    return { ...own, value: values[0], gain };
  }
  const kernel =
    {
      outline: (x, y) => outlineValue(node.table(params), x, y),
      grid: (x, y) => gridTableValue(gridTableOf(node), x, y),
    }[type] ?? node.definition.kernel;
  const args = readArguments(node.args, params, instance);
  if (['shape', 'outline', 'grid'].includes(type)) {
    const [cx, cy, turn] = readArguments(node.placement, params, instance);
    const [dx, dy, cos, sin] = [x - cx, y - cy, Math.cos(turn), Math.sin(turn)];
    const color = node.colors.length
      ? readArguments(node.colors, params, instance)
      : colorAt(node, x, y, params, cell);
    return {
      value: kernel(dx * cos + dy * sin, dy * cos - dx * sin, ...args),
      color: premultiply(color),
      gain: 1,
    };
  }
  if (type === 'transform') {
    const { inverse: m, scale } = mappingOf(node, params, instance);
    const inner = operandAt(m[0] * x + m[2] * y + m[4], m[1] * x + m[3] * y + m[5], nudge / scale);
    return { ...inner, value: inner.value * scale };
  }
  if (type === 'warp') {
    const moved = [];
    kernel(x, y, ...args, moved);
    const inner = operandAt(...moved);
    return { ...inner, gain: inner.gain * (node.definition.spread(0, 0, 1e18, ...args) / 1e18) };
  }
  if (type === 'modifier') {
    const inner = operandAt(x, y);
    return { ...inner, value: kernel(inner.value, ...args) };
  }
  if (type === 'normalize') {
    const [step] = args;
    const at = (dx, dy) => operandAt(x + dx, y + dy);
    const inner = at(0, 0);
    const around = [at(-step, 0), at(step, 0), at(0, -step), at(0, step)];
    const [left, right, above, below] = around.map(({ value }) => value);
    const inverse = kernel(1, Math.hypot(right - left, below - above) / (2 * step));
    // A difference over a short step magnifies the errors of its two values.
    const slopeGain = Math.max(...around.map(({ gain }) => gain)) / step;
    const gain = inverse * inner.gain + Math.abs(inner.value) * inverse ** 2 * slopeGain;
    return { ...inner, value: inner.value * inverse, gain };
  }
  const operands = node.operands.flatMap((item) =>
    Array.from({ length: item.count(params) }, (_, index) =>
      shade(item.body, x, y, params, nudge, index, cell),
    ),
  );
  if (operands.length === 0) return { value: valueOfNothing(node.definition), color: [0, 0, 0, 1], gain: 1 };
  return operands.reduce((a, b) => {
    const shareAt = (shift) => shareOfLater(node.definition, a.value, b.value + shift, args);
    const share = shareAt(0);
    const differs = a.isTied || b.isTied || a.color.some((channel, index) => channel !== b.color[index]);
    const switches = differs && [-nudge, nudge].some((shift) => Math.abs(shareAt(shift) - share) > 0.05);
    return {
      value: kernel(a.value, b.value, ...args),
      color: a.color.map((channel, index) => channel + (b.color[index] - channel) * share),
      gain: Math.max(a.gain, b.gain),
      isTied: switches || (share < 1 && a.isTied) || (share > 0 && b.isTied),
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

/** Whether an edge may cross a pixel. A warp's declared slope can be vast, so the slope there is measured too. */
function isNearEdge(root, x, y, value, pixel, params) {
  if (Math.abs(value) >= Math.SQRT1_2 * pixel * steepnessOf(root, params)) return false;
  return [0.01, 0.7].some((pixels) =>
    [0, 1, 2, 3].some((turn) => {
      const [dx, dy] = [Math.cos, Math.sin].map((part) => pixels * pixel * part((turn * Math.PI) / 2));
      const change = evaluate(root, x + dx, y + dy, ownParams(root, params)) - value;
      return Math.abs(value) < (1.5 * Math.abs(change)) / pixels;
    }),
  );
}

/**
 * A pixel's premultiplied colour from 0 to 255, and whether a layer inks it. It is undefined on an edge, and
 * where two colours tie.
 */
export function interiorColor(drawing, viewport, column, row) {
  const scene = toScene(drawing);
  const [x, y] = pointOf(viewport, column, row);
  const [nextX, nextY] = pointOf(viewport, column + 1, row + 1);
  const pixel = Math.max(nextX - x, nextY - y);
  let picture = premultiply(parseColor('', scene.background ?? 'transparent'));
  let isInked = false;
  for (const { root, fill, opacity: fade = 1 } of scene.layers) {
    const { value, color, isTied } = shade(root, x, y, viewport.params, 0.02 * pixel);
    if (isNearEdge(root, x, y, value, pixel, viewport.params) || (value < 0 && !fill && isTied))
      return undefined;
    if (value > 0) continue;
    isInked = true;
    const [opacity] = readArguments([toArgument('', SHARE, fade)], viewport.params);
    const paint = (fill ? premultiply(parseColor('', fill)) : color).map((channel) => channel * opacity);
    picture = picture.map((below, index) => paint[index] + below * (1 - paint[3]));
  }
  return { color: picture.map((channel) => 255 * channel), isInked };
}

/** Whether two colours tie at a pixel inside a layer, so that rounding decides which it gets. */
export function hasColorTie(drawing, viewport, column, row) {
  const [x, y] = pointOf(viewport, column, row);
  const pixel = pointOf(viewport, column + 1, row)[0] - x;
  return toScene(drawing).layers.some(({ root, fill }) => {
    const { value, isTied } = shade(root, x, y, viewport.params, 0.02 * pixel);
    return value < -pixel && !fill && isTied;
  });
}
