import { bounds, evaluate, param, rotate, translate, union } from '@isofield/field';
import { describe, expect, test } from 'vitest';
import { layoutText, loadFont, text } from '../src/index.ts';
import { bytesOf } from './fonts.ts';

const [inter, dejavu, hind, mono] = ['inter', 'dejavu', 'hind', 'otf'].map((name) => loadFont(bytesOf(name)));
const near = (numbers) => numbers.map((number) => expect.closeTo(number, 6));

// Each character of Source Code Pro advances by 0.6 em, so at this size it is 6 wide.
const TEN = { size: 10 };
const linesOf = (string, columns, options = {}) =>
  layoutText(mono, string, { ...TEN, maxWidth: 6 * columns, ...options }).lines.map(({ text }) => text);

describe('wrapping', () => {
  test.each([
    ['one two three', 7, ['one two', 'three']],
    ['one   two  ', 3, ['one', 'two']],
    ['  one two', 6, ['  one', 'two']],
    ['one two\n\nsix', 4, ['one', 'two', '', 'six']],
    ['well-known fact', 8, ['well-', 'known', 'fact']],
    ['a well\u2011fed', 8, ['a', 'well\u2011fed']],
    ['go 10\xa0km', 6, ['go', '10\xa0km']],
    ['ah oui !', 6, ['ah', 'oui !']],
    ['to (be) $5', 5, ['to', '(be)', '$5']],
    ['ab\u200bcd', 3, ['ab\u200b', 'cd']],
    ['a unbreakable b', 4, ['a', 'unbr', 'eaka', 'ble', 'b']],
    ['q\u0301q\u0301 a', 0.5, ['q\u0301', 'q\u0301', 'a']],
    ['', 4, ['']],
  ])('%j in %d columns', (string, columns, lines) => expect(linesOf(string, columns)).toEqual(lines));

  test('a soft hyphen shows, and takes room, only where a line breaks at it', () => {
    const widths = (columns) =>
      layoutText(mono, 'ty\xadpo\xadgraph', { ...TEN, maxWidth: 6 * columns }).lines.map(
        ({ width }) => width,
      );
    expect([widths(9), widths(5), widths(4)]).toEqual([near([54]), near([30, 30]), near([18, 18, 24, 6])]);
  });

  test('scripts without spaces break by their own rules', () => {
    // The placeholder is as wide as a letter.
    const lacking = { onMissing() {} };
    expect(linesOf('日本語。です', 3, lacking)).toEqual(['日本', '語。で', 'す']);
    expect(linesOf('ภาษาไทยภาษาไทย', 6, lacking)).toEqual(['ภาษา', 'ไทย', 'ภาษา', 'ไทย']);
  });

  test('lines are those of trying each word in turn', () => {
    const words = 'AVAST ye Two officers of a difficult WAY, To wit: سلام عليكم and Mr. T'.split(' ');
    const widthOf = (string) => layoutText(dejavu, string, TEN).width;
    for (let maxWidth = 45; maxWidth < 400; maxWidth += 7) {
      const expected = [words[0]];
      for (const word of words.slice(1)) {
        const longer = `${expected.at(-1)} ${word}`;
        if (widthOf(longer) <= maxWidth) expected[expected.length - 1] = longer;
        else expected.push(word);
      }
      const { lines } = layoutText(dejavu, words.join(' '), { ...TEN, maxWidth });
      expect(lines.map(({ text }) => text)).toEqual(expected);
    }
  });

  test('a line fits in its own width', () => {
    for (let size = 7; size < 30; size += 0.7) {
      const { width } = layoutText(hind, 'Just so', { size });
      expect(layoutText(hind, 'Just so', { size, maxWidth: width }).lines).toHaveLength(1);
    }
  });

  test('one word as long as the limit is broken, and no cluster with it', () => {
    const lines = linesOf(`a${'q\u{1d165}'.repeat(33_333)}`, 50, { onMissing() {} });
    expect(lines.join('')).toHaveLength(100_000);
    expect(lines.slice(1).filter((line) => !/^(q\u{1d165})+$/u.test(line))).toEqual([]);
  });
});

describe('fallback', () => {
  test('each cluster is in the first font that has it', () => {
    const { glyphs } = layoutText([inter, hind, dejavu], 'aকאb', TEN);
    expect(glyphs.map(({ font }) => font)).toEqual([inter, hind, dejavu, inter]);
  });

  test('an axis is set in the fonts that have it', () => {
    const bold = { size: 100, axes: { wght: 900 } };
    expect(bounds(text([loadFont(bytesOf('emoji')), inter], 'H', bold))).toEqual(
      bounds(text(inter, 'H', bold)),
    );
    expect(() => text([hind, dejavu], 'H', bold)).toThrow(
      'Hind Siliguri, with DejaVu Sans, has no axis "wght"',
    );
  });

  test('what no font has is named', () => {
    expect(() => text([inter, hind], 'aক漢', TEN)).toThrow(
      'Inter, with Hind Siliguri, has no glyph for "漢" (U+6F22)',
    );
    expect([inter.has('1\u202f0\u200d'), hind.has('q\u0353')]).toEqual([true, false]);
  });

  test.each(['svgEmoji', 'colrEmoji'])('an emoji in %s is refused with the cause, or passed over', (name) => {
    const [color, outlines] = [name, 'emoji'].map((name) => loadFont(bytesOf(name)));
    expect(color.has('😀')).toBe(false);
    expect(() => text(color, '😀', TEN)).toThrow(
      /"😀" \(U\+1F600\)\. Noto Color Emoji holds colour pictures/,
    );
    expect(bounds(text([color, outlines], '😀', TEN))).toEqual(bounds(text(outlines, '😀', TEN)));
  });

  test('a font with colour tables keeps the outlines that it has', () => {
    // Two tables that are not needed here take the names of colour ones.
    const bytes = bytesOf('dejavu');
    bytes.write('COLR', bytes.indexOf('FFTM'));
    bytes.write('CPAL', bytes.indexOf('MATH'));
    expect(bounds(text(loadFont(bytes), 'a b', TEN))).toEqual(bounds(text(dejavu, 'a b', TEN)));
  });
});

describe('layoutText', () => {
  test('measures lines and places glyphs', () => {
    const options = {
      size: param('size', 10),
      maxWidth: 30,
      lineHeight: 2,
      align: 'right',
      center: [100, 50],
    };
    const { width, height, lines, glyphs } = layoutText(mono, 'a bc de', options);
    expect([width, height]).toEqual(near([24, 20 + 10 * (mono.ascent + mono.descent)]));
    expect(lines).toEqual([
      { text: 'a bc', index: 0, position: near([76, 50]), width: expect.closeTo(24) },
      { text: 'de', index: 5, position: near([88, 70]), width: expect.closeTo(12) },
    ]);
    expect(glyphs.map(({ index, line, position, advance }) => [index, line, ...position, advance])).toEqual(
      [
        [0, 0, 76, 50, 6],
        [2, 0, 88, 50, 6],
        [3, 0, 94, 50, 6],
        [5, 1, 88, 70, 6],
        [6, 1, 94, 70, 6],
      ].map(near),
    );
  });

  test.each([
    ['a ligature', dejavu, 'afib', [0, 1, 3]],
    ['marks', dejavu, 'e\u0301q\u0301e', [0, 2, 2, 4]],
    ['Hebrew', dejavu, 'a\r\nאבא b', [0, 7, 5, 4, 3]],
    ['a vowel that is drawn first', hind, 'কিকে', [0, 0, 2, 2]],
    ['a soft hyphen and a made-up space', hind, 'a\xada\u202fa', [0, 2, 4]],
  ])('tells where each letter is in the string, with %s', (_, font, string, indices) => {
    expect(layoutText(font, string, TEN).glyphs.map(({ index }) => index)).toEqual(indices);
  });

  test.each([{ maxWidth: 90 }, { along: 'M0 0Q50-60 100 0' }])(
    'has glyphs that add up to text, with %j',
    (more) => {
      const given = [[inter, dejavu], 'Two אב words', { size: 20, center: [5, 9], rotation: 0.3, ...more }];
      const parts = layoutText(...given).glyphs.map(({ field, rotation, position }) =>
        translate(rotate(field, rotation), position),
      );
      const [whole, joined] = [text(...given), union(parts)];
      for (let y = -30; y < 60; y += 7)
        for (let x = 0; x < 120; x += 7) expect(evaluate(joined, x, y)).toBeCloseTo(evaluate(whole, x, y), 9);
    },
  );
});

describe('along', () => {
  /** The middle of each letter's baseline, and its turn. */
  const posesOf = (string, options) =>
    layoutText(mono, string, { ...TEN, ...options }).glyphs.map(({ position: [x, y], rotation }) => [
      x + 3 * Math.cos(rotation),
      y + 3 * Math.sin(rotation),
      Math.cos(rotation),
      Math.sin(rotation),
    ]);
  const CIRCLE = 'M0-20A20 20 0 0 1 0 20A20 20 0 0 1 0-20Z';
  const onCircle = (distance, radius = 20) => {
    const [cos, sin] = [Math.cos(distance / 20), Math.sin(distance / 20)];
    return near([radius * sin, -radius * cos, cos, sin]);
  };

  test('letters stand on a circle, go round it again, and a second line lies within', () => {
    expect(posesOf('ab\nc', { along: CIRCLE, startOffset: -6, lineHeight: 1.2 })).toEqual([
      onCircle(-3),
      onCircle(3),
      onCircle(-3, 8),
    ]);
  });

  test('align takes the middle or the end of the path, which goes straight on', () => {
    const along = 'M0 0H4V10';
    expect(posesOf('abc', { along, align: 'center' })).toEqual(
      [
        [1, 0, 1, 0],
        [4, 3, 0, 1],
        [4, 9, 0, 1],
      ].map(near),
    );
    expect(posesOf('abc', { along, align: 'right' })).toEqual(
      [
        [-1, 0, 1, 0],
        [4, 1, 0, 1],
        [4, 7, 0, 1],
      ].map(near),
    );
  });

  test.each(['q\u0301', 'سَ'])('the mark of %s stays on its letter', (string) => {
    const [straight, bent] = [undefined, CIRCLE].map(
      (along) => layoutText(dejavu, string, { size: 30, along }).glyphs,
    );
    const apart = ([{ position: a }, { position: b }]) => Math.hypot(a[0] - b[0], a[1] - b[1]);
    expect(bent[0].rotation).toBe(bent[1].rotation);
    expect(apart(bent)).toBeCloseTo(apart(straight), 9);
  });
});

test.each([
  [[], {}, 'a font from loadFont, or a list of them'],
  [[inter, 'noto.ttf'], {}, 'a font from loadFont, or a list of them'],
  [inter, { maxWidth: 0 }, 'layoutText: maxWidth must be'],
  [inter, { maxWidth: '200px' }, 'layoutText: maxWidth must be'],
  [inter, { maxWidth: 9, size: param('size', 0) }, 'at the default of size'],
  [inter, { along: 'M1 1' }, 'along must be path data of some length'],
  [inter, { along: [[0, 0]] }, 'along must be SVG path data'],
  [inter, { startOffset: 3 }, 'startOffset needs along'],
])('bad input %# is refused', (fonts, options, message) => {
  expect(() => layoutText(fonts, 'a', { ...TEN, ...options })).toThrow(message);
});
