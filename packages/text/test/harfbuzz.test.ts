import { bounds } from '@isofield/field';
import * as hb from 'harfbuzzjs';
import { expect, test } from 'vitest';
import { layoutText, loadFont, text } from '../src/index.ts';
import { bytesOf } from './fonts.ts';

const SIZE = 64;
const NAMES = ['dejavu', 'hind', 'myanmar', 'emoji', 'otf'];
const fonts = Object.fromEntries(NAMES.map((name) => [name, loadFont(bytesOf(name))]));
const faces = Object.fromEntries(NAMES.map((name) => [name, new hb.Face(new hb.Blob(bytesOf(name)))]));

/** HarfBuzz's line, from runs that were cut and ordered by hand: its width, and each glyph's pen and box of ink. */
function reference(runs) {
  const glyphs = [];
  let pen = 0;
  for (const [name, characters, direction = 'LTR'] of runs) {
    const [font, buffer, unit] = [new hb.Font(faces[name]), new hb.Buffer(), SIZE / faces[name].upem];
    buffer.addText(characters);
    buffer.setDirection(hb.Direction[direction]);
    buffer.guessSegmentProperties();
    hb.shape(font, buffer);
    const positions = buffer.getGlyphPositions();
    for (const [at, { codepoint: glyph }] of buffer.getGlyphInfos().entries()) {
      const { xAdvance, xOffset, yOffset } = positions[at];
      const { width, height } = font.glyphExtents(glyph);
      if (width !== 0)
        glyphs.push({
          position: [pen + xOffset * unit, -yOffset * unit],
          ink: [width * unit, -height * unit],
        });
      pen += xAdvance * unit;
    }
  }
  return { width: pen, glyphs };
}

function expectSame(glyphs, width, runs) {
  const expected = reference(runs);
  expect(width).toBeCloseTo(expected.width, 9);
  const top = glyphs[0].position[1] - expected.glyphs[0].position[1];
  const found = glyphs.map(({ field, position: [x, y] }) => {
    const [minX, minY, maxX, maxY] = bounds(field);
    return { position: [x, y - top], ink: [maxX - minX, maxY - minY] };
  });
  // A font stores a glyph's box in whole units, and around its control points. It tells one glyph from another.
  expect(found).toEqual(
    expected.glyphs.map(({ position, ink }) => ({
      position: position.map((number) => expect.closeTo(number, 9)),
      ink: ink.map((number) => expect.closeTo(number, 0)),
    })),
  );
}

// biome-ignore format: one case to a line
test.each([
  ['Bengali after Latin', ['hind'], 'Play খেলা শিক্ষা', [['hind', 'Play '], ['hind', 'খেলা শিক্ষা']]],
  ['Latin after Bengali', ['hind'], 'কোর্ট AVAIL', [['hind', 'কোর্ট '], ['hind', 'AVAIL']]],
  ['Arabic after Hebrew', ['dejavu'], 'שלום سلام عليكم', [['dejavu', 'سلام عليكم', 'RTL'], ['dejavu', 'שלום ', 'RTL']]],
  ['Myanmar', ['myanmar'], 'မင်္ဂလာပါ ကျွန်ုပ်တို့ ကြောင်', [['myanmar', 'မင်္ဂလာပါ ကျွန်ုပ်တို့ ကြောင်']]],
  ['marks and a non-joiner in Arabic', ['dejavu'], 'سَلام\u200cها', [['dejavu', 'سَلام\u200cها', 'RTL']]],
  ['a number and brackets in Hebrew', ['dejavu'], 'To אב (12) גד.', [['dejavu', 'To '], ['dejavu', ') גד', 'RTL'], ['dejavu', '12'], ['dejavu', 'אב (', 'RTL'], ['dejavu', '.']]],
  ['three fonts', ['otf', 'hind', 'dejavu'], 'a খেলা سلام b', [['otf', 'a '], ['hind', 'খেলা'], ['otf', ' '], ['dejavu', 'سلام', 'RTL'], ['otf', ' b']]],
  ['an emoji between Hebrew words', ['dejavu', 'emoji'], 'a אב🦊גד', [['dejavu', 'a '], ['dejavu', 'גד', 'RTL'], ['emoji', '🦊'], ['dejavu', 'אב', 'RTL']]],
  ['emoji that are joined', ['hind', 'emoji'], 'a👩‍🚀🇫🇷', [['hind', 'a'], ['emoji', '👩‍🚀🇫🇷']]],
  ['a letter whose mark only the fallback has', ['hind', 'dejavu'], 'aq\u0353b', [['hind', 'a'], ['dejavu', 'q\u0353'], ['hind', 'b']]],
])('%s agrees with HarfBuzz', (_, names, string, runs) => {
  const { glyphs, width } = layoutText(names.map((name) => fonts[name]), string, { size: SIZE });
  expectSame(glyphs, width, runs);
});

test.each([...'\xa0\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000'])(
  'the space %j is as wide as HarfBuzz makes it',
  (space) => {
    const { glyphs, width } = layoutText(fonts.hind, `1${space}2`, { size: SIZE });
    expectSame(glyphs, width, [['hind', `1${space}2`]]);
  },
);

test('a paragraph keeps its direction on a line that starts with a word of the other', () => {
  const { glyphs, lines } = layoutText(fonts.dejavu, 'שלום עולם one two אב!', { size: SIZE, maxWidth: 480 });
  expect(lines.map(({ text }) => text)).toEqual(['שלום עולם one', 'two אב!']);
  const runs = [
    [
      ['dejavu', 'one'],
      ['dejavu', 'שלום עולם ', 'RTL'],
    ],
    [
      ['dejavu', ' אב!', 'RTL'],
      ['dejavu', 'two'],
    ],
  ];
  for (const [at, { width }] of lines.entries())
    expectSame(
      glyphs.filter(({ line }) => line === at),
      width,
      runs[at],
    );
});

test.each([
  ['hind', 'Play খেলা শিক্ষা', 408.7],
  ['myanmar', 'မင်္ဂလာပါ', 241.73],
  ['inter', '12\u202f000', 191.38],
])('in %s, the ink of %s ends at %d', (name, string, end) => {
  expect(bounds(text(loadFont(bytesOf(name)), string, { size: SIZE }))[2]).toBeCloseTo(end, 2);
});
