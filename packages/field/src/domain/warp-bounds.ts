// Boxes whose sides are arguments. With plain numbers they come out as plain numbers, so one formula serves both the
// CPU and an exported shader.
import type { Argument } from '../graph/argument.ts';
import { operate } from '../graph/derive.ts';

type Box = readonly Argument[];

export function padded(box: Box, x: Argument, y: Argument): Box {
  return box.map((side, at) => operate(at < 2 ? 'subtract' : 'add', side, at % 2 === 0 ? x : y));
}

/** The box around a box whose points may turn about the origin, if they are within `radius` of it. */
export function swirled(box: Box, radius?: Argument): Box {
  const [x, y] = [0, 1].map((axis) => operate('max', operate('negate', box[axis]), box[axis + 2]));
  const whole = operate('hypot', x, y);
  const reach = radius === undefined ? whole : operate('min', radius, whole);
  return box.map((side, at) =>
    at < 2 ? operate('min', side, operate('negate', reach)) : operate('max', side, reach),
  );
}
