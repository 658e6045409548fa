// The nodes that can be added, as the picker lists them.
import type { Vec2 } from '@isofield/field';
import { type Added, add, type Place, type Seed } from '../graph/adding.ts';
import { build } from '../graph/build.ts';
import { BUILT_IN, type Kind } from '../graph/catalogue.ts';
import { EMPTY_GRAPH, lookUp, type Values } from '../graph/graph.ts';
import { insert } from '../graph/insert.ts';
import { kindsOfOwn } from '../graph/kinds.ts';
import { placeNear } from '../graph/layout.ts';
import type { Output } from '../graph/outputs.ts';
import { TEXTURE } from '../graph/textures.ts';
import { chooseImage, SOURCES } from '../inputs/intake.ts';
import { checkerboard } from '../inputs/photos.ts';
import { bySelection } from '../state/commands.ts';
import { edit, useEditor } from '../state/editor.ts';
import { attempt } from '../state/notices.ts';
import { type Choice, pick } from '../state/workspace.ts';
import { lookOf } from '../ui/looks.ts';
import { COMPONENT_GROUPS, ownComponents, stockComponents } from './component-choices.ts';
import { COMMON, KEYWORDS } from './keywords.ts';

const GROUPS: Record<string, string> = {
  shape: 'Shapes',
  blend: 'Join and cut',
  modifier: 'Modifiers',
  transform: 'Transforms',
  domain: 'Copies and warps',
  source: 'Position and fields as values',
  noise: 'Noise',
  pattern: 'Patterns',
  mask: 'Masks',
  color: 'Colour from a number',
  paint: 'Paint',
  value: 'Parameters, time and functions',
};

/** What a new node starts with, where the library's default would not show what it does. */
const STARTS: Record<string, Values> = {
  'effect:glow': { color: '#ff9d2e', radius: 24 },
  'effect:stroke': { width: 4, color: '#1c2333' },
  'effect:shadow': { offset: [0, 6] },
  'effect:innerShadow': { offset: [0, 4] },
  'effect:backdrop': { blur: 4, refraction: 20, dispersion: 0.3 },
  'function:halftone': { value: 0.5 },
  'function:dither': { value: 0.5 },
  [TEXTURE]: { default: checkerboard() },
  repeat: { count: [3, 3] },
};

/** A curve of no width would not be seen. */
export const seedOf = ({ id, slots }: Kind): Seed => ({
  kind: id,
  values: STARTS[id] ?? (slots.width?.default === 0 ? { width: 8 } : {}),
});

const previews = new WeakMap<Kind, Output | undefined>();

/** A kind at work on a box and a circle. One that reads a number is given some noise, and Random the cell. */
function makePreview(kind: Kind): Output | undefined {
  const center = kind.group === 'blend' ? [0, 0] : [kind.name === 'repeatPolar' ? 90 : 20, 0];
  const box = add(EMPTY_GRAPH, { kind: 'box', values: { size: 70, center } });
  const circle = add(box.graph, { kind: 'circle', values: { radius: 32, center: [42, -14] } });
  const noise = add(circle.graph, {
    kind: kind.name === 'random' ? 'function:cell' : 'function:gradientNoise',
  });
  const base = { ...noise.graph, shapes: useEditor.getState().graph.shapes };
  const selection = kind.group === 'shape' ? [] : [box.id, circle.id, ...(kind.function ? [noise.id] : [])];
  const { graph, id } = insert(base, build(base), seedOf(kind), selection);
  const output = lookUp(build(graph), id);
  return kind.group !== 'value' || output.varies ? output : undefined;
}

function previewOf(kind: Kind): Output | undefined {
  const hasLook = kind.group !== 'value' || kind.module === '@isofield/field/spatial';
  if (!previews.has(kind) && hasLook && kind.family !== 'input' && kind.id !== 'fill:image')
    previews.set(kind, makePreview(kind));
  return previews.get(kind);
}

const INPUTS = 'Inputs';
const ORDER = [
  COMPONENT_GROUPS.own,
  'Common',
  'Your own',
  INPUTS,
  COMPONENT_GROUPS.library,
  COMPONENT_GROUPS.kit,
  ...Object.values(GROUPS),
];

const rank = ({ group, id }: Choice) => ORDER.indexOf(group) * 100 + Object.keys(COMMON).indexOf(id);

function groupOf(kind: Kind): string | undefined {
  const { id, group, family } = kind;
  if (family === 'input') return useEditor.getState().graph.inside && INPUTS;
  if (family === 'output') return undefined;
  if (id === TEXTURE) return GROUPS.paint;
  return id in COMMON ? 'Common' : ((kind.function && GROUPS[lookOf(kind)]) ?? GROUPS[group]);
}

/** `bringsImage` says that it wires a texture to the new node, which then asks for no file. */
export type Placer = Place & { bringsImage?: boolean };

function choicesOfKinds(suits: (kind: Kind) => boolean, place: Placer): Choice[] {
  const own = [...useEditor.getState().graph.shapes].flatMap(([name, { declaration }]) =>
    kindsOfOwn(name, declaration),
  );
  const kinds = [...own, ...BUILT_IN.values()].filter((kind) => groupOf(kind) && suits(kind));
  const choices = kinds.map((kind): Choice => {
    const { id, label, help, name, family } = kind;
    const addWith = (values: Values) =>
      edit((graph) => place(graph, { kind: id, values: { ...seedOf(kind).values, ...values } }));
    return {
      id,
      label,
      help,
      group: groupOf(kind) ?? '',
      keywords: `${name} ${COMMON[id] ?? (Object.hasOwn(KEYWORDS, name) ? KEYWORDS[name] : '')}`,
      onlyFor: family === 'instances' && name !== 'circle' ? 'instances' : undefined,
      look: lookOf(kind),
      preview: () => previewOf(kind),
      run: () =>
        id === 'fill:image' && !place.bringsImage ? chooseImage((image) => addWith({ image })) : addWith({}),
    };
  });
  const sources = SOURCES.filter(() => suits(lookUp(BUILT_IN, 'circle'))).map(
    ({ make, ...choice }): Choice => ({
      ...choice,
      look: choice.id,
      group: 'Your own',
      run: () => attempt(`${choice.label} can’t be added`, () => make(place)),
    }),
  );
  return [...choices, ...sources, ...ownComponents(suits, place)];
}

/** Opens the picker on the nodes that suit. `arrange` makes its whole list of those. */
export function pickKind(
  title: string,
  suits: (kind: Kind) => boolean,
  place: Placer,
  arrange = (choices: Choice[]) => choices,
): void {
  const ready = choicesOfKinds(suits, place);
  const listed = (more: Choice[]) => arrange([...ready, ...more].sort((a, b) => rank(a) - rank(b)));
  pick(title, listed([]), stockComponents(suits, place).then(listed));
}

export const placedAt = ({ graph, id }: Added, at?: Vec2): Added => ({
  id,
  graph: at ? placeNear(graph, id, at) : graph,
});

export function openPalette(at?: Vec2, suits: (kind: Kind) => boolean = () => true): void {
  pickKind('Add a node', suits, (graph, seed) => placedAt(bySelection(graph, seed), at));
}
