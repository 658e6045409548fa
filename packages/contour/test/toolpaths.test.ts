import {
  bounds,
  box,
  circle,
  evaluate,
  halfPlane,
  outline,
  polyline,
  segment,
  subtract,
  union,
} from '@isofield/field';
import { chordLength, edgesOf, signedArea } from '@isofield/field/internal/outlines';
import { seededRandom } from '@isofield/harness/random';
import { fromSVG } from '@isofield/path';
import { component, group, layer, scene } from '@isofield/scene';
import DxfParser from 'dxf-parser';
import { describe, expect, test } from 'vitest';
import { contourArcs, toDXF, toolpaths, toSVG } from '../src/index.ts';

const tolerance = 0.001;
const near = (numbers, digits = 2) => numbers.map((number) => expect.closeTo(number, digits));
const rect = (x, y, width, height, more = '') =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" ${more}/>`;
const PLATE = rect(10, 10, 60, 30);

async function cut(body, options = {}, reading = {}) {
  const text = `<svg viewBox="0 0 100 60" fill="none" stroke="red" stroke-width=".01">${body}</svg>`;
  const { cuts } = await fromSVG(text, { ignorePaint: true, ...reading });
  const result = toolpaths(cuts, { tolerance, ...options });
  const [contours, lines] = ['contours', 'lines'].map((key) => result.layers.flatMap((own) => own[key]));
  const length = edgesOf([...contours, ...lines]).reduce(
    (sum, { chord, sine }) => sum + (sine ? (chord * Math.asin(sine)) / sine : chord),
    0,
  );
  return {
    ...result,
    contours,
    lines,
    length,
    area: contours.reduce((sum, loop) => sum + signedArea(loop), 0),
  };
}

describe('each drawn line is cut once', () => {
  const HOLE = '<circle cx="30" cy="25" r="5"/>';
  const holed = [180 + 10 * Math.PI, 1800 - 25 * Math.PI];
  test.each([
    ['a shared edge', rect(10, 10, 30, 30) + rect(40, 10, 30, 30), 210, 1800],
    ['a shared edge that is drawn once', `${rect(10, 10, 30, 30)}<path d="M40 10H70V40H40"/>`, 210, 1800],
    ['part of an edge shared', rect(10, 10, 30, 30) + rect(40, 20, 10, 30), 180, 1200],
    ['a slit', `${PLATE}<path d="M20 20H50"/>`, 210, 1800],
    ['a slit drawn there and back', `${PLATE}<path d="M20 20H50H30"/>`, 210, 1800],
    [
      'a hole and its two arcs',
      `${PLATE}${HOLE}<path d="M25 25A5 5 0 0 1 35 25"/><path d="M25 25A5 5 0 0 0 35 25"/>`,
      ...holed,
    ],
    [
      'a hole and one path of two arcs',
      `${PLATE}${HOLE}<path d="M30 20A5 5 0 0 1 30 30A5 5 0 0 1 30 20Z"/>`,
      ...holed,
    ],
    [
      'a hole and its Béziers',
      `${PLATE}${HOLE}<path d="M35 25C35 27.761 32.761 30 30 30S25 27.761 25 25S27.239 20 30 20S35 22.239 35 25Z"/>`,
      ...holed,
    ],
    ['an outline that runs past its start', '<path d="M10 10H70V40H10V10H15"/>', 180, 1800],
    ['one that goes round twice', '<path d="M10 10H70V40H10V10H70V40H10Z"/>', 180, 1800],
    ['sides that overshoot', '<path d="M9 10H71M70 9V41M71 40H9M10 41V9"/>', 188, 1800],
    ['a hole under cross hairs', `${PLATE}${HOLE}<path d="M5 25H75M30 5V45"/>`, holed[0] + 110, holed[1]],
  ])('%s', async (_, body, length, area) => {
    const found = await cut(body);
    expect([found.length, found.area]).toEqual(near([length, area]));
  });

  test.each([1, 2, 3, 4])('a seeded sheet of tiles, in shuffled and repeated pieces: %d', async (seed) => {
    const random = seededRandom(seed);
    const sides = new Set();
    const drawn = Array.from({ length: 20 }, (_, at) => [10 + 10 * (at % 5), 10 + 10 * Math.floor(at / 5)])
      .filter(() => random() < 0.7)
      .flatMap(([x, y]) => {
        const own = [`M${x} ${y}h10`, `M${x} ${y}v10`, `M${x + 10} ${y}v10`, `M${x} ${y + 10}h10`];
        for (const side of own) sides.add(side);
        const pieces = own.map((side) => `<path d="${side}"/>`);
        return [[rect(x, y, 10, 10)], pieces, [rect(x, y, 10, 10), pieces[1]]][Math.floor(3 * random())];
      });
    expect((await cut(drawn.sort(() => random() - 0.5).join(''))).length).toBeCloseTo(10 * sides.size, 2);
  });
});

describe('a kerf', () => {
  const sizeOf = ({ contours }) => bounds(outline({ contours }));

  test.each([
    ['with no stroke', 'stroke="none"', 0],
    ['with one', '', 320],
  ])('goes away from a part on a white page %s', async (_, stroke, frame) => {
    const found = await cut(rect(0, 0, 100, 60, `fill="#fff" ${stroke}`) + PLATE, { offset: 0.1 });
    expect(sizeOf(found)).toEqual(near([9.9, 9.9, 70.1, 40.1]));
    expect(found.lines.reduce((sum, line) => sum + chordLength(line), 0)).toBeCloseTo(frame);
  });

  test('goes away from a plate that fills its page, unless that is said to be a frame', async () => {
    const body = rect(0, 0, 100, 60) + PLATE;
    expect(sizeOf(await cut(body, { offset: 0.1 }))).toEqual(near([-0.1, -0.1, 100.1, 60.1]));
    expect(sizeOf(await cut(body, { offset: 0.1 }, { frame: true }))).toEqual(near([9.9, 9.9, 70.1, 40.1]));
  });

  test.each([
    ['two parts', rect(10, 10, 30, 30) + rect(40.15, 10, 30, 30), 0.1, 'gap', [40.075, expect.any(Number)]],
    ['a slot', '<path d="M10 10H30V20H30.15V10H50V40H10Z"/>', 0.1, 'gap', [30.075, 10]],
    ['a pinhole', `${PLATE}<circle cx="30" cy="25" r=".08"/>`, 0.1, 'hole', [30, 25]],
    ['a crumb', PLATE + rect(80, 10, 1, 1), -0.6, 'part', [80.5, 10.5]],
  ])('says where it is too wide for %s', async (_, body, offset, kind, [x, y]) => {
    const { losses } = await cut(body, { offset });
    expect(losses).toEqual([
      { kind, at: [expect.closeTo(x, 1), typeof y === 'number' ? expect.closeTo(y, 1) : y] },
    ]);
  });

  test('says nothing of corners, notches and gaps that it fits', async () => {
    const notched = '<path d="M10 10H30L32 25L34 10H50V20H45V30H50V40H10Z"/><circle cx="20" cy="30" r=".2"/>';
    expect((await cut(notched + rect(50.25, 10, 9, 9), { offset: 0.1 })).losses).toEqual([]);
  });

  test.each([1, 2, 3, 4, 5, 6, 7, 8])(
    'lies at its distance from seeded lines and arcs, all the way round: %d',
    (seed) => {
      const random = seededRandom(seed);
      const points = Array.from({ length: 12 }, () => [40 * random(), 40 * random()]);
      const field = outline({
        contours: [
          { points, bulges: points.map(() => (random() < 0.5 ? 0 : 2 * random() - 1)), closed: true },
        ],
      });
      const contours = contourArcs(field, { tolerance });
      for (const offset of [0.2, 5, -0.2, -2]) {
        const [moved] = toolpaths([{ name: 'cut', color: 'red', contours }], { tolerance, offset }).layers;
        const result = outline({ contours: moved?.contours ?? [] });
        for (const edge of edgesOf(moved?.contours ?? []))
          expect(evaluate(field, ...edge.pointAt(0.4))).toBeCloseTo(offset, 5);
        for (let round = 0; round < 300; round++) {
          const point = [60 * random() - 10, 60 * random() - 10];
          expect(evaluate(result, ...point) < 0).toBe(evaluate(field, ...point) < offset);
        }
      }
    },
  );

  test('is told of in a scene too', () => {
    const pair = union([-5.05, 5.05].map((x) => circle({ center: [x, 0], radius: 5 })));
    expect(toolpaths(pair, { tolerance, offset: 0.1 }).losses).toEqual([
      { kind: 'gap', at: [expect.closeTo(0, 2), expect.closeTo(0, -0.4)] },
    ]);
  });
});

describe('jobs stay apart', () => {
  const JOBS = `${PLATE}<circle cx="30" cy="25" r="9" stroke="blue"/><circle cx="30" cy="25" r="2"/>
    <rect x="50" y="20" width="9" height="9" fill="black" stroke="none"/>`;
  const areas = ({ layers }) =>
    layers.map(({ name, contours }) => [
      name,
      ...contours.map((loop) => Number(signedArea(loop).toFixed(1))).sort(),
    ]);

  test('by colour, and only the outermost is offset', async () => {
    expect(areas(await cut(JOBS, { offset: 0.5 }))).toEqual([
      ['#000000 fill', 81],
      ['#0000ff', 254.5],
      ['#ff0000', -7.1, 1890.8],
    ]);
  });

  test('a hole in another colour shrinks if that colour cuts too', async () => {
    const found = await cut(`${PLATE}<circle cx="30" cy="25" r="2" stroke="blue"/>`, {
      offset: 0.5,
      cut: ['red', '#00f'],
    });
    expect(areas(found)).toEqual([
      ['#0000ff', -7.1],
      ['#ff0000', 1890.8],
    ]);
    await expect(cut(PLATE, { cut: ['green'] })).rejects.toThrow('no layer is "green". There are "#ff0000"');
  });

  test("by the file's own layers, whose names stay text", async () => {
    const named = (label, body) => `<g inkscape:groupmode="layer" inkscape:label="${label}">${body}</g>`;
    const { layers, cut: through } = await cut(
      named('Score &lt;1&quot;&#10;', PLATE) + named('Cut', rect(20, 20, 5, 5)),
    );
    expect(through.map(({ name }) => name)).toEqual(['Cut']);
    const { tables, entities } = new DxfParser().parseSync(toDXF(layers));
    expect(entities.map((entity) => entity.layer)).toEqual(['Score _1__', 'Cut']);
    expect(tables.layer.layers.Cut.colorIndex).not.toBe(tables.layer.layers['Score _1__'].colorIndex);
    const again = await fromSVG(toSVG(layers), { ignorePaint: true });
    expect(again.cuts.map(({ name, color }) => [name, color])).toEqual([
      ['Score _1__', '#ff0000'],
      ['Cut', '#ff0000'],
    ]);
  });

  test.each([
    ['a repeat', PLATE, PLATE, 180, 1800],
    ['a shared edge', rect(10, 10, 30, 30), rect(40, 10, 30, 30), 210, 1800],
    ['halves of one outline', '<path d="M10 10H70V40"/>', '<path d="M10 10V40H70"/>', 180, 1800],
  ])('but layers that both cut may hold %s', async (_, first, second, length, area) => {
    for (const stroke of ['red', 'blue']) {
      const body = `<g id="cut-1">${first}</g><g id="cut-2" stroke="${stroke}">${second}</g>`;
      const [plain, grown] = [await cut(body), await cut(body, { offset: 0.5 })];
      expect([plain.length, plain.area]).toEqual(near([length, area]));
      expect([grown.length, grown.area]).toEqual(near([length + Math.PI, area + 90 + Math.PI / 4]));
    }
  });

  test('an engraving is what its fills paint, on whichever layer', async () => {
    const fills = rect(20, 20, 10, 10) + rect(25, 20, 10, 10) + rect(22, 22, 2, 2, 'fill="#fff"');
    const found = await cut(`<g id="cut">${PLATE}<g fill="black" stroke="none">${fills}</g></g>`, {
      offset: 0.5,
    });
    expect(areas(found)).toEqual([
      ['cut #000000 fill', -4, 150],
      ['cut #ff0000', 1890.8],
    ]);
  });

  test("by a scene's layers, if they are named for it or asked for", () => {
    const marks = union([
      segment({ from: [-9, 3], to: [9, -3] }),
      polyline({
        points: [
          [0, 0],
          [0, 5],
          [5, 5],
        ],
      }),
    ]);
    const drawing = (id) => scene([layer(box({ size: 40 }), { id }), layer(marks, { id: id && 'score' })]);
    const { layers } = toolpaths(drawing('cut'), { tolerance, offset: 1 });
    expect(layers.map(({ name, color }) => [name, color])).toEqual([
      ['score', '#0000ff'],
      ['cut', '#ff0000'],
    ]);
    expect(layers[0].lines.map(chordLength)).toEqual(near([Math.hypot(18, 6), 10]));
    expect(signedArea(layers[1].contours[0])).toBeCloseTo(1760 + Math.PI, 1);
    expect(toolpaths(drawing(), { tolerance }).layers).toHaveLength(1);
    expect(toolpaths(drawing(), { tolerance, layers: true }).layers).toHaveLength(2);
  });
});

test('holes come before their outline, and a part in a hole before that', async () => {
  const { layers } = await cut(
    `${PLATE}<circle cx="30" cy="25" r="9"/><circle cx="30" cy="25" r="2"/><path d="M50 20v9"/>`,
  );
  const { entities } = new DxfParser().parseSync(toDXF(layers, { bounds: [0, 0, 100, 60] }));
  const spans = entities.map(({ vertices }) =>
    [Math.min, Math.max].map((end) => end(...vertices.map(({ y }) => y))),
  );
  expect(spans).toEqual([
    [31, 40],
    [33, 37],
    [26, 44],
    [20, 50],
  ]);
});

test('an endless drawing is closed along its bounds if asked', () => {
  const ground = subtract(halfPlane({ normal: [0, -1] }), circle({ radius: 2 }));
  const [{ contours }] = toolpaths(ground, { tolerance, bounds: [-5, -5, 5, 5], closes: true }).layers;
  expect(contours.map(signedArea)).toEqual(near([50 - 2 * Math.PI]));
});

test('layers within groups keep their jobs, and move with them', () => {
  const tag = component('tag', { side: 20 }, ({ side }) => [
    layer(box({ size: side }), { id: 'cut' }),
    group([layer(circle({ radius: 2 }), { id: 'logo' })], { id: 'engrave', scale: 2 }),
    layer(segment({ from: [-5, 6], to: [5, 6] }), { id: 'score' }),
  ]);
  const sheet = scene([tag({ id: 'first' }), tag({ side: 30, center: [100, 0], rotation: Math.PI })]);
  const { layers, cut } = toolpaths(sheet, { tolerance: 0.001 });
  const byName = Object.fromEntries(layers.map((one) => [one.name, one]));
  const areas = (name) =>
    byName[name].contours.map((loop) => Math.round(signedArea(loop))).sort((a, b) => a - b);
  expect([Object.keys(byName).sort(), cut]).toEqual([['cut', 'engrave', 'score'], [byName.cut]]);
  expect([areas('cut'), areas('engrave')]).toEqual([
    [400, 900],
    [50, 50],
  ]);
  expect(byName.score.lines.map(({ points }) => points.flat().map(Math.round))).toEqual([
    [-5, 6, 5, 6],
    [105, -6, 95, -6],
  ]);
});

test("a group's clip cuts its layers, which go by its id if they have none", () => {
  const halves = group([circle({ radius: 10 }), layer(box({ size: 4 }), { id: 'hub' })], {
    id: 'wheel',
    clip: box({ size: 40, center: [20, 0] }),
  });
  const { layers } = toolpaths(halves, { tolerance: 0.001, layers: true });
  expect(layers.map(({ name, contours }) => [name, Math.round(signedArea(contours[0]))])).toEqual([
    ['hub', 8],
    ['wheel', 157],
  ]);
});

test('a clip or a mask trims a line of no width, and loses none of the rest', () => {
  const lengthsUnder = (line, options) => {
    const drawing = group([layer(box({ size: 90 }), { id: 'cut' }), layer(line, { id: 'score' })], {
      ...options,
      center: [7, 9],
      scale: 2,
    });
    const { lines } = toolpaths(drawing, { tolerance }).layers.find(({ name }) => name === 'score');
    return lines.map(({ points }) =>
      Math.hypot(...points[0].map((along, axis) => along - points.at(-1)[axis])),
    );
  };
  const straight = box({ size: [40, 0] });
  expect(lengthsUnder(straight, { clip: circle({ radius: 500 }) })).toEqual(near([80]));
  const holed = subtract(circle({ radius: 15 }), circle({ center: [3, 0], radius: 2 }));
  expect(lengthsUnder(straight, { mask: holed }).sort()).toEqual(near([20, 32]));
  const arch = outline({
    contours: [
      {
        points: [
          [-10, 0],
          [10, 0],
        ],
        bulges: [1],
        closed: false,
      },
    ],
  });
  expect(lengthsUnder(arch, { clip: box({ size: [12, 90] }) })).toEqual(near([24]));
});
