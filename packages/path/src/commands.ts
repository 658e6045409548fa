// Reads path data as a browser does, with a parser that is stricter in some ways and laxer in others.
import { reject } from '@isofield/field/internal/checks';
import { type SVGCommand, SVGPathDataParser } from 'svg-pathdata';

/** The longest path data, in characters. */
const MAX_LENGTH = 20_000_000;

/** What the parser would pass over in silence: a start that is no move, or numbers after a close. */
const STRAY = /^\s*[^\sm]|z\s*[-+.\de]/i;

/** The parser reads `007` as two numbers. Within an arc, zeros can be flags. */
const PADDING = /(a[^a-df-z]*)|(?<![\d.])0+(?=0)/gi;

/** Browsers allow a comma after a command's last number. */
const LAST_COMMA = /(?<=[\d.] {0,9}),(?= *(?:[a-df-z]|$))/gi;

/** The seven numbers of one arc, in parts around the signs of its radii. */
const NUMBER = String.raw`(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?(?!\d)[ ,]*`;
const ARC = new RegExp(
  `([a ]*)([-+]?)(${NUMBER})([-+]?)(${NUMBER}[-+]?${NUMBER}(?:[01][ ,]*){2}(?:[-+]?${NUMBER}){2})`,
  'giy',
);

/** The parser's messages in our words, by how they start. */
const PROBLEMS = [
  ['Unterminated', 'a command with too few numbers'],
  ['Invalid number', 'a broken number'],
  ['Expected positive', 'a broken arc'],
  ['Expected a flag', 'an arc flag that is neither 0 nor 1'],
];

/** Browsers ignore the sign of a radius. */
const withoutSigns = (arcs: string) =>
  arcs.replace(ARC, (_, start, signX, radiusX, signY, rest) =>
    [start, signX && ' ', radiusX, signY && ' ', rest].join(''),
  );

/** The commands before the first mistake, and what that is, as in "a broken number at character 9". */
export function readCommands(given: string): { commands: SVGCommand[]; mistake?: string } {
  if (typeof given !== 'string') reject('fromPath: the path data', 'a string', given);
  if (given.length > MAX_LENGTH) {
    throw new RangeError(`Path data of ${given.length} characters is past the limit of ${MAX_LENGTH}`);
  }
  const data = given
    .replace(/[^\S ]/g, ' ')
    .replace(LAST_COMMA, ' ')
    .replace(PADDING, (_, arcs = '') => (arcs.includes('-') ? withoutSigns(arcs) : arcs));
  const commands: SVGCommand[] = [];
  function stopAt(index: number, problem: string) {
    const place = index < data.length ? `character ${index + 1}` : 'its end';
    const near = JSON.stringify(data.slice(Math.max(index - 15, 0), index + 10));
    return { commands, mistake: `${problem} at ${place}, near ${near}` };
  }

  const stray = STRAY.exec(data);
  const end = stray ? stray.index + stray[0].length - 1 : data.length;
  const parser = new SVGPathDataParser();
  try {
    parser.finish(parser.parse(data.slice(0, end), commands));
  } catch (error) {
    const { message } = error as Error;
    const problem = PROBLEMS.find(([start]) => message.startsWith(start))?.[1] ?? 'an unexpected character';
    // An index of 0 is within the space that the parser adds at the end.
    return stopAt(Number(/at (?:index )?"?(\d+)/.exec(message)?.[1]) || end, problem);
  }
  return stray ? stopAt(end, /^z./is.test(stray[0]) ? 'a number after Z' : 'no M to start it') : { commands };
}
