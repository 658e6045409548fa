// Text becomes paths, one for each run of characters, which are then painted like any other.
import type { Bounds } from '@isofield/field';
import { show } from '@isofield/field/internal/checks';
import { enclose, IDENTITY, type Matrix, NOWHERE } from '@isofield/field/internal/geometry';
import { parsePath } from '../../parse.ts';
import type { Segment } from '../../segment.ts';
import { mapPoint } from '../../trace.ts';
import { inherit } from '../style/properties.ts';
import { compose, rotation, scaling, translation } from '../style/transforms.ts';
import { measure, readLength } from '../style/values.ts';
import type { Builder, Content } from '../tree/building.ts';
import { countDashes } from '../tree/dashes.ts';
import type { Item, Place } from '../tree/item.ts';
import { measureAt } from '../tree/lengths.ts';
import type { SVGFont } from '../types.ts';
import { type Character, charactersOf } from './characters.ts';
import { chooseFont } from './fonts.ts';

/** Characters that are shaped together, with their pen's start. */
interface Run {
  readonly first: Character;
  readonly glyphs: ReturnType<SVGFont['shape']>['glyphs'];
  readonly font: SVGFont;
  x: number;
  readonly y: number;
  readonly width: number;
}

const ANCHORS = { start: 0, middle: 0.5, end: 1 };

export function buildText(builder: Builder, text: Place): Content | undefined {
  const { fonts, report } = builder;
  if (fonts.length === 0) {
    report.warn(text.element, 'text is left out. Give its font, or convert it to outlines first');
    return undefined;
  }
  let [penX, penY] = [0, 0];
  // Each character with a position of its own starts a chunk, which is anchored as a whole.
  const chunks = splitBefore(charactersOf(builder, text), ({ x, y }) => x !== undefined || y !== undefined);
  const runs = chunks.flatMap((chunk) => {
    const own = splitBefore(chunk, startsRun).map((characters) => {
      const { x = penX, y = penY, dx = 0, dy = 0 } = characters[0];
      const run = shapeRun(builder, characters, x + dx, y + dy);
      [penX, penY] = [run.x + run.width, y + dy];
      return run;
    });
    const shift = ANCHORS[chunk[0].span.style['text-anchor']] * (penX - own[0].x);
    for (const run of own) run.x -= shift;
    return own;
  });
  const box = runs.map(cellOf).reduce(enclose, NOWHERE);
  const spans = splitBefore(runs, (run, last) => run.first.span !== last.first.span);
  return { box, children: spans.flatMap((own) => itemOf(builder, text, own, box)) };
}

function splitBefore<Part>(parts: readonly Part[], starts: (part: Part, last: Part) => boolean): Part[][] {
  const lists: Part[][] = [];
  for (const [at, part] of parts.entries()) {
    if (at === 0 || starts(part, parts[at - 1])) lists.push([]);
    lists[lists.length - 1].push(part);
  }
  return lists;
}

function startsRun({ span, dx, dy, rotate, text }: Character, last: Character): boolean {
  const followsWideSpace = last.text === ' ' && span.style['word-spacing'].value !== 0;
  return (
    span !== last.span ||
    (Boolean(dx || dy || rotate || last.rotate || followsWideSpace) && !/\p{M}/u.test(text))
  );
}

function shapeRun(
  { fonts, report, styles }: Builder,
  characters: readonly Character[],
  x: number,
  y: number,
): Run {
  const [first] = characters;
  const { element, style } = first.span;
  const warn = (message: string) => report.warn(element, message);
  const { font, fallbacks, axes } = chooseFont(fonts, style, warn);
  const size = style.fontSize;
  const gap = measureAt(first.span, style['letter-spacing']);
  const string = characters.map(({ text }) => text).join('');
  const { glyphs, width, missing } = font.shape(string, { fallbacks, axes, letterSpacing: gap / size || 0 });
  if (missing.length > 0) warn(`no font is given that has ${show(missing.join(''))}`);
  const space = string.endsWith(' ') ? measureAt(first.span, style['word-spacing']) : 0;
  const rise = baselineShift(styles.textOf(element, 'baseline-shift', style), size);
  const alignment = styles.textOf(element, 'alignment-baseline', style);
  const drop =
    size *
    baselineDrop(
      alignment && !/^(auto|baseline)$/.test(alignment) ? alignment : style['dominant-baseline'],
      font,
    );
  return { first, glyphs, font, x, y: y + drop - rise, width: width * size + gap + space };
}

/** In ems, from the line that is aligned down to the alphabetic baseline. The x-height is taken for half an em. */
function baselineDrop(name: string, { ascent, descent }: SVGFont): number {
  if (/^(text-)?(before-edge|top)$/.test(name)) return ascent;
  if (/^(text-)?(after-edge|bottom)$|^ideographic$/.test(name)) return -descent;
  if (name === 'central') return (ascent - descent) / 2;
  if (name === 'hanging') return 0.8 * ascent;
  if (name === 'mathematical') return ascent / 2;
  return name === 'middle' ? 0.25 : 0;
}

function baselineShift(text = '', fontSize: number): number {
  const length = readLength(text === 'super' ? '40%' : text === 'sub' ? '-20%' : text);
  return length ? measure(length, 'y', { viewport: [fontSize, fontSize], fontSize }) : 0;
}

/** The box of a text is that of its glyphs' cells, and not of their ink. */
function cellOf({ first, font, x, y, width }: Run): Bounds {
  const size = first.span.style.fontSize;
  return [x, y - size * font.ascent, x + width, y + size * font.descent];
}

function itemOf({ report }: Builder, text: Place, runs: readonly Run[], box: Bounds): Item[] {
  const { span } = runs[0].first;
  if (span.style.visibility !== 'visible') return [];
  const segments = runs.flatMap(({ first: { rotate = 0 }, glyphs, x, y }) => {
    const toText = compose(
      translation(x, y),
      rotation((rotate * Math.PI) / 180),
      scaling(span.style.fontSize),
    );
    return glyphs.flatMap((glyph) => {
      const own = parsePath(glyph.path);
      report.spend('segments', own.length);
      const matrix = compose(toText, translation(glyph.x, glyph.y));
      return own.map((segment) => mapSegment(segment, matrix));
    });
  });
  report.spend('segments', countDashes(span, segments));
  // The text's own opacity, clip and filter act on all of its runs as one. Glyphs overlap, and are filled by nonzero.
  const opacity = span === text ? 1 : span.style.opacity;
  const style = { ...inherit(span.style), opacity, 'fill-rule': 'nonzero', 'clip-rule': 'nonzero' } as const;
  return segments.length > 0 ? [{ ...span, style, matrix: IDENTITY, segments, children: [], box }] : [];
}

function mapSegment([command, ...numbers]: Segment, matrix: Matrix): Segment {
  if (command === 'A') throw new TypeError("a glyph's path must be made of lines and Bézier curves");
  const points = numbers.flatMap((x, at) => (at % 2 ? [] : mapPoint(matrix, x, numbers[at + 1])));
  return [command, ...points] as readonly unknown[] as Segment;
}
