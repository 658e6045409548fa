import { reject } from '@isofield/field/internal';
import { type SVGCommand, SVGPathData, SVGPathDataParser } from 'svg-pathdata';
import type { Segment } from './segment.ts';

/** The longest path data, in characters. */
const MAX_LENGTH = 20_000_000;

/** What the parser would pass over in silence: a start that is no move, or numbers after a close. */
const STRAY = /^\s*[^\sm]|z\s*[-+.\de]/i;

/** The parser reads `007` as two numbers. Within an arc, zeros can be flags. */
const PADDING = /(a[^a-df-z]*)|(?<![\d.])0+(?=0)/gi;

function failAt(data: string, index: number, problem: string): never {
  const place = index < data.length ? `character ${index + 1}` : 'its end';
  const near = JSON.stringify(data.slice(Math.max(index - 15, 0), index + 10));
  throw new SyntaxError(`The path data has ${problem} at ${place}, near ${near}`);
}

/** The parser's messages in our words, by how they start. */
const PROBLEMS = [
  ['Unterminated', 'a command with too few numbers'],
  ['Invalid number', 'a broken number'],
  ['Expected positive', 'a negative radius'],
  ['Expected a flag', 'an arc flag that is neither 0 nor 1'],
];

function readCommands(given: string): SVGCommand[] {
  if (typeof given !== 'string') reject('fromPath: the path data', 'a string', given);
  if (given.length > MAX_LENGTH) {
    throw new RangeError(`Path data of ${given.length} characters is past the limit of ${MAX_LENGTH}`);
  }
  const data = given.replace(/[^\S ]/g, ' ').replace(PADDING, '$1');
  const stray = STRAY.exec(data);
  if (stray)
    failAt(
      data,
      stray.index + stray[0].length - 1,
      /^z./is.test(stray[0]) ? 'a number after Z' : 'no M to start it',
    );
  const parser = new SVGPathDataParser();
  try {
    return parser.finish(parser.parse(data));
  } catch (error) {
    const { message } = error as Error;
    const problem = PROBLEMS.find(([start]) => message.startsWith(start))?.[1] ?? 'an unexpected character';
    // An index of 0 is within the space that the parser adds at the end.
    return failAt(data, Number(/at (?:index )?"?(\d+)/.exec(message)?.[1]) || data.length, problem);
  }
}

/** Reads SVG path data. */
export function parsePath(data: string): Segment[] {
  const commands = readCommands(data);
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
