import { SVGPathData } from 'svg-pathdata';
import { readCommands } from './commands.ts';
import type { Segment } from './segment.ts';

function refuse(mistake: string): never {
  throw new SyntaxError(`The path data has ${mistake}`);
}

/** Reads SVG path data. If `onMistake` doesn't throw, it gives all that comes before the mistake. */
export function parsePath(data: string, onMistake: (mistake: string) => void = refuse): Segment[] {
  const { commands, mistake } = readCommands(data);
  if (mistake) onMistake(mistake);
  let [x, y, startX, startY] = [0, 0, 0, 0];
  let last: Segment = ['Z'];
  return commands.map((command) => {
    if (command.type === SVGPathData.CLOSE_PATH) {
      [x, y, last] = [startX, startY, ['Z']];
      return last;
    }
    const [fromX, fromY] = [x, y];
    const [dx, dy] = command.relative ? [x, y] : [0, 0];
    if ('x' in command) x = command.x + dx;
    if ('y' in command) y = command.y + dy;
    switch (command.type) {
      case SVGPathData.MOVE_TO:
        [startX, startY, last] = [x, y, ['M', x, y]];
        break;
      case SVGPathData.QUAD_TO:
        last = ['Q', command.x1 + dx, command.y1 + dy, x, y];
        break;
      case SVGPathData.SMOOTH_QUAD_TO:
        last =
          last[0] === 'Q' ? ['Q', 2 * fromX - last[1], 2 * fromY - last[2], x, y] : ['Q', fromX, fromY, x, y];
        break;
      case SVGPathData.CURVE_TO:
        last = ['C', command.x1 + dx, command.y1 + dy, command.x2 + dx, command.y2 + dy, x, y];
        break;
      case SVGPathData.SMOOTH_CURVE_TO: {
        const [x1, y1]: number[] =
          last[0] === 'C' ? [2 * fromX - last[3], 2 * fromY - last[4]] : [fromX, fromY];
        last = ['C', x1, y1, command.x2 + dx, command.y2 + dy, x, y];
        break;
      }
      case SVGPathData.ARC:
        last = ['A', command.rX, command.rY, command.xRot, command.lArcFlag, command.sweepFlag, x, y];
        break;
      default:
        last = ['L', x, y];
    }
    return last;
  });
}
