import { readFileSync } from 'node:fs';
import { box, circle, evaluate, grid, halfPlane, union } from '@isofield/field';
import { fromSVG } from '@isofield/path';
import { loadFont, text } from '@isofield/text';
import { facesOf } from '@isofield/text/internal';
import { describe, expect, test } from 'vitest';
import { bakeAtlas, toAtlasJSON, toBMFont } from '../src/index.ts';
import { colorEmoji, DEJAVU_FILE, dejavu, inter } from './fonts.ts';

/** Reads a glyph as a consumer of msdf-atlas-gen's files does. The point is in ems with y down, and so is the result. */
function reader(atlas, yOrigin) {
  const {
    atlas: { height, size, distanceRange },
    glyphs,
  } = JSON.parse(toAtlasJSON(atlas, { yOrigin }));
  const fields = [atlas.texture, ...atlas.furtherPages].map((page) =>
    grid({ ...page, range: distanceRange }),
  );
  return (unicode, x, y) => {
    const {
      planeBounds: plane,
      atlasBounds: cell,
      page = 0,
    } = glyphs.find((glyph) => glyph.unicode === unicode);
    const across = (x - plane.left) / (plane.right - plane.left);
    const up = ((yOrigin === 'top' ? y : -y) - plane.bottom) / (plane.top - plane.bottom);
    if (Math.min(across, up) < 0 || Math.max(across, up) > 1) return Infinity;
    const row = cell.bottom + up * (cell.top - cell.bottom);
    return (
      evaluate(
        fields[page],
        cell.left + across * (cell.right - cell.left),
        yOrigin === 'top' ? row : height - row,
      ) / size
    );
  };
}

describe('a font', () => {
  test.each([
    ['msdf', 'bottom'],
    ['mtsdf', 'top'],
    ['sdf', 'top'],
  ])('as %s from the %s has each glyph where its layout says, with no overlaps', async (type, yOrigin) => {
    const [characters, axes] = ['gQ#é+', { wght: 700 }];
    const valueAt = reader(await bakeAtlas(inter, { characters, axes, type, size: 40, range: 4 }), yOrigin);
    for (const character of characters) {
      const glyph = text(inter, character, { size: 1, axes });
      for (let y = -0.9; y < 0.3; y += 0.031) {
        for (let x = -0.1; x < 0.9; x += 0.031) {
          const [expected, found] = [evaluate(glyph, x, y), valueAt(character.codePointAt(0), x, y)];
          // Half a texel from the edge is on the right side, and a texel inside shows no buried edge.
          const isWrong =
            expected < -0.025 ? found > -0.012 : Math.abs(expected) > 0.012 && expected < 0 !== found < 0;
          if (isWrong) expect.fail(`${character} at ${x}, ${y} is ${found}, not ${expected}`);
        }
      }
    }
  });

  test('takes what it lacks from a fallback, and spills onto pages that hold the same glyphs', async () => {
    const options = { characters: 'AVאבגדה😀漢\u202f', size: 24, range: 4 };
    const spilled = await bakeAtlas([inter, dejavu], { ...options, pageSize: 32 });
    expect([spilled.texture, ...spilled.furtherPages].length).toBeGreaterThan(3);
    expect(
      [spilled.texture, ...spilled.furtherPages].filter(({ width, height }) => Math.max(width, height) > 32),
    ).toEqual([]);
    expect(spilled).toMatchObject({ family: 'Inter', missing: ['漢'] });
    // Half of Inter's space, which is 576 of 2048.
    expect(spilled.glyphs).toContainEqual({ codePoint: 0x202f, advance: 288 / 2048 });
    const valueAt = reader(spilled, 'bottom');
    for (const [font, characters] of [
      [inter, 'AV'],
      [dejavu, 'אבגדה😀'],
    ]) {
      const alone = await bakeAtlas(font, { ...options, characters });
      expect(spilled.kerning).toEqual(expect.arrayContaining(alone.kerning));
      const expectedAt = reader(alone, 'bottom');
      for (const { codePoint } of alone.glyphs)
        for (let x = 0.15; x < 0.35; x += 0.05)
          expect(valueAt(codePoint, x, -0.4)).toBeCloseTo(expectedAt(codePoint, x, -0.4), 6);
    }

    const image = [spilled.texture, ...spilled.furtherPages].map((_, page) => `${page}.png`);
    const { pages, common, chars } = JSON.parse(toBMFont(spilled, { image, format: 'json' }));
    expect([pages, common.pages]).toEqual([image, image.length]);
    expect(chars.map(({ page }) => page)).toEqual(spilled.glyphs.map(({ tile }) => tile?.page ?? 0));
    expect(() => toBMFont(spilled, { image: '0.png' })).toThrow('one name for each page');
  });

  test('has no two tiles on one texel, over many pages', async () => {
    const baked = await bakeAtlas(inter, { size: 12, range: 2, type: 'sdf', pageSize: 64 });
    const [{ glyphs }, pages] = [baked, [baked.texture, ...baked.furtherPages]];
    const texels = glyphs.flatMap(({ tile: { page, x, y, width, height } = { width: 0, height: 0 } }) =>
      Array.from({ length: width * height }, (_, at) => [page, x + (at % width), y + Math.floor(at / width)]),
    );
    expect(pages.length).toBeGreaterThan(1);
    expect(new Set(texels.map(String)).size).toBe(texels.length);
    expect(texels.filter(([page, x, y]) => x >= pages[page].width || y >= pages[page].height)).toEqual([]);
  });

  /** DejaVu Sans with its GPOS table renamed, so that only its kern table is left. */
  function withoutGPOS() {
    const bytes = readFileSync(DEJAVU_FILE);
    bytes.write('GPOT', bytes.indexOf('GPOS'));
    return loadFont(bytes);
  }

  test.each([
    ['variable GPOS', () => inter, { wght: 850 }],
    ['GPOS for many scripts', () => dejavu, {}],
    ['a kern table', withoutGPOS, {}],
  ])('kerns by %s as shaping each pair does', async (_, load, axes) => {
    const [font, characters] = [load(), ' ,.ALPTVWYaorvyÄ'];
    const { kerning, glyphs } = await bakeAtlas(font, { characters, axes, size: 8 });
    const [{ file }] = facesOf('test', font, axes);
    const expected = glyphs.flatMap(({ codePoint: first, advance }) =>
      glyphs.flatMap(({ codePoint: second }) => {
        const [{ xAdvance }] = file.layout(String.fromCodePoint(first, second)).positions;
        const amount = xAdvance / file.unitsPerEm - advance;
        return Math.abs(amount) > 1e-9 ? [{ first, second, amount: expect.closeTo(amount, 9) }] : [];
      }),
    );
    expect(expected.length).toBeGreaterThan(40);
    expect(kerning).toEqual(expected);
  });

  test('reports what it lacks, and takes characters as people type them', async () => {
    const { glyphs, missing } = await bakeAtlas(inter, { characters: '\ufeffb a\r\n\tb😀e\u0301' });
    expect(String.fromCodePoint(...glyphs.map(({ codePoint }) => codePoint))).toContain(' abeé');
    expect(glyphs[0].tile).toBeUndefined();
    expect(missing).toEqual(['😀']);
  });

  test('is the same from workers, with progress that ends at 1', async () => {
    const shares = [];
    const shared = await bakeAtlas(inter, {
      size: 16,
      workers: 2,
      powerOfTwo: true,
      onProgress: (share) => shares.push(share),
    });
    const alone = await bakeAtlas(inter, { size: 16, workers: 0, powerOfTwo: true });
    expect(Buffer.compare(shared.texture.data, alone.texture.data)).toBe(0);
    expect(Math.log2(shared.texture.width * shared.texture.height) % 1).toBe(0);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect([shares.length < 94, shares.at(-1)]).toEqual([true, 1]);
  });

  test.each([0, 2])('stops when asked, with %i workers', async (workers) => {
    const controller = new AbortController();
    let calls = 0;
    const onProgress = () => controller.abort(new Error(`after ${++calls}`));
    await expect(bakeAtlas(inter, { workers, onProgress, signal: controller.signal })).rejects.toThrow(
      'after 1',
    );
    expect(calls).toBe(1);
  });
});

test('icons stand on the baseline, and end at their page', async () => {
  const cut = await fromSVG('<svg viewBox="10 10 20 10"><path d="M15 12H90V18H15Z"/></svg>');
  const atlas = await bakeAtlas({
    cut,
    dot: circle({ radius: 3 }),
    tall: box({ size: [1, 4] }),
    none: union([]),
  });
  expect(atlas.glyphs.map(({ name, advance, tile }) => [name, advance, !!tile])).toEqual([
    ['cut', 1, true],
    ['dot', 1, true],
    ['tall', 0.25, true],
    ['none', 1, false],
  ]);
  const valueAt = reader(atlas, 'bottom');
  for (const [unicode, x, y] of [
    [0xe000, 0.25, -0.2],
    [0xe000, 0.5, -0.4],
    [0xe000, 1, -0.2],
    [0xe001, 0.5, -1],
  ])
    expect(valueAt(unicode, x, y)).toBeCloseTo(0, 2);
});

test("a family's name stays text in every BMFont form", async () => {
  const atlas = await bakeAtlas(inter, { characters: 'a', family: 'A"\nchar <b>&' });
  expect(toBMFont(atlas, { image: 'a.png', format: 'text' })).toMatch(/^info face="A {2}char <b>&" size=48 /);
  expect(toBMFont(atlas, { image: 'a.png', format: 'xml' })).toContain('face="A  char &#60;b&#62;&#38;"');
  expect(JSON.parse(toBMFont(atlas, { image: 'a.png', format: 'json' }))).toMatchObject({
    pages: ['a.png'],
    chars: [{ id: 97 }],
  });
  expect(() => toBMFont(atlas.texture, { image: 'a.png' })).toThrow('must be an atlas from bakeAtlas');
  expect(() => toAtlasJSON(Promise.resolve(atlas))).toThrow('but is a promise');
  expect(() => toBMFont(atlas, { image: 'a".png' })).toThrow('toBMFont: image must be');
});

test.each([
  [inter, { size: 2048, range: 1024 }, 'more than the limit of 268435456 texels'],
  [inter, { pageSize: 1000 }, 'pageSize must be a power of two from 4 to 8192'],
  [inter, { pageSize: 16 }, 'and a page has 16 × 16'],
  [
    dejavu,
    { characters: String.fromCharCode(...Array(900).keys()), size: 12, range: 12, pageSize: 32 },
    'pages are past the limit of 256',
  ],
  [colorEmoji, { characters: '😀' }, 'Noto Color Emoji holds colour pictures'],
  [inter, { characters: '漢' }, 'Inter has no glyph for "漢" (U+6F22)'],
  [inter, { range: 2.5 }, 'range must be a whole number'],
  [inter, { axes: { wdth: 1 } }, 'no axis "wdth"'],
  [{ dot: circle({ radius: 1 }) }, { characters: 'a' }, 'unknown option "characters"'],
  [{ sky: halfPlane({ normal: [0, 1], offset: 0 }) }, {}, 'the icon "sky"'],
  [new Uint8Array(4), {}, 'a font from loadFont, or an object of icons'],
])('refuses bad input %#', (source, options, message) =>
  expect(bakeAtlas(source, options)).rejects.toThrow(message),
);
