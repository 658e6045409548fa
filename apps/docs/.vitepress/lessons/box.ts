// The box, built up in four steps.
import { box, halfPlane, intersect, invert, symmetry, type Vec2 } from '@isofield/field';
import { layer } from '@isofield/scene';
import { bands, edge } from '../figures/bands.ts';
import { type Lesson, type Mark, measure, spell, VIEW } from './lesson.ts';

const HALF: Vec2 = [90, 50];
const BOX = box({ size: [2 * HALF[0], 2 * HALF[1]] });
const [LEFT, TOP, RIGHT, BOTTOM] = VIEW;

const AXES: Mark[] = [
  { type: 'line', from: [LEFT, 0], to: [RIGHT, 0], faint: true },
  { type: 'line', from: [0, TOP], to: [0, BOTTOM], faint: true },
];

/** The lines that the box's edges lie on. */
const EDGE_LINES = [-1, 1].flatMap((side): Mark[] => [
  { type: 'line', from: [side * HALF[0], TOP], to: [side * HALF[0], BOTTOM], faint: true },
  { type: 'line', from: [LEFT, side * HALF[1]], to: [RIGHT, side * HALF[1]], faint: true },
]);

/** How far the point is past the side and past the base, and where it meets the line of each. */
function pastEdges([x, y]: Vec2) {
  const onSide: Vec2 = [x < 0 ? -HALF[0] : HALF[0], y];
  const onBase: Vec2 = [x, y < 0 ? -HALF[1] : HALF[1]];
  return { qx: Math.abs(x) - HALF[0], qy: Math.abs(y) - HALF[1], onSide, onBase };
}

export const fold: Lesson = {
  label: 'A box whose lower right quarter is lit, with a point and its three mirror images',
  probe: [-135, -75],
  draw(_, isDark) {
    const quadrant = intersect([halfPlane({ normal: [-1, 0] }), halfPlane({ normal: [0, -1] })]);
    const veil = layer(invert(quadrant), { fill: isDark ? '#141519' : '#fbfaf8', opacity: 0.78 });
    return [bands(BOX, isDark), edge(BOX, isDark), veil];
  },
  explain(_, [x, y]) {
    const folded: Vec2 = [Math.abs(x), Math.abs(y)];
    return {
      sum: `abs(${spell(x)}, ${spell(y)}) = (${folded.map(spell).join(', ')})`,
      marks: [
        ...AXES,
        { type: 'dot', at: [-x, y], faint: true },
        { type: 'dot', at: [x, -y], faint: true },
        { type: 'dot', at: [-x, -y], faint: true },
        { type: 'line', from: [x, y], to: [folded[0], y] },
        { type: 'line', from: [folded[0], y], to: folded },
        { type: 'dot', at: folded },
        { type: 'label', at: [folded[0], folded[1] + 12], text: 'abs(p)' },
      ],
    };
  },
};

export const edges: Lesson = {
  label: 'Straight bands of distance from the sides of a box, or from its top and bottom',
  choices: ['q.x', 'q.y'],
  probe: [140, 85],
  draw({ choice }, isDark) {
    const side = halfPlane({ normal: [1, 0], offset: HALF[0] });
    const base = halfPlane({ normal: [0, 1], offset: HALF[1] });
    return [bands(symmetry(choice === 'q.x' ? side : base, { axis: 'both' }), isDark), edge(BOX, isDark)];
  },
  explain(_, point) {
    const { qx, qy, onSide, onBase } = pastEdges(point);
    return {
      sum: `q = abs(p) − (${HALF.join(', ')}) = (${spell(qx)}, ${spell(qy)})`,
      marks: [...EDGE_LINES, ...measure(onSide, point, spell(qx)), ...measure(onBase, point, spell(qy))],
    };
  },
};

export const outside: Lesson = {
  label: 'Bands around a box, straight beside its edges and round at its corners. Its inside is blank',
  probe: [138, 86],
  draw: (_, isDark) => [bands(BOX, isDark, 'outside'), edge(BOX, isDark)],
  explain(_, point) {
    const { qx, qy, onSide, onBase } = pastEdges(point);
    const kept: Vec2 = [Math.max(qx, 0), Math.max(qy, 0)];
    const nearest: Vec2 = [qx > 0 ? onSide[0] : point[0], qy > 0 ? onBase[1] : point[1]];
    const length = spell(Math.hypot(...kept));
    return {
      sum: `length(max(q, 0)) = length(${kept.map(spell).join(', ')}) = ${length}`,
      marks: [...EDGE_LINES, ...measure(nearest, point, length), { type: 'dot', at: nearest }],
    };
  },
};

export const inside: Lesson = {
  label: 'Bands inside a box, which meet in creases that run in from its corners',
  choices: ['inside', 'inside + outside'],
  probe: [52, 22],
  draw: ({ choice }, isDark) => [
    bands(BOX, isDark, choice === 'inside' ? choice : undefined),
    edge(BOX, isDark),
  ],
  explain({ choice }, point) {
    const { qx, qy, onSide, onBase } = pastEdges(point);
    const within = Math.min(Math.max(qx, qy), 0);
    const beyond = Math.hypot(Math.max(qx, 0), Math.max(qy, 0));
    const [nearer, further] = qx > qy ? [onSide, onBase] : [onBase, onSide];
    const marks: Mark[] = [
      { type: 'line', from: point, to: further, faint: true },
      ...measure(point, nearer, spell(within)),
    ];
    return {
      sum:
        choice === 'inside'
          ? `min(max(${spell(qx)}, ${spell(qy)}), 0) = ${spell(within)}`
          : `inside + outside = ${spell(within)} + ${spell(beyond)} = ${spell(within + beyond)}`,
      marks: within < 0 ? marks : [],
    };
  },
};
