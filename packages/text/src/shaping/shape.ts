import { isSpace } from '../fonts/clusters.ts';
import { type Face, MISSING } from '../fonts/face.ts';
import { reading } from '../fonts/file.ts';
import { widthOfSpace } from '../fonts/spaces.ts';
import { traceOffsets } from './offsets.ts';
import type { Run } from './runs.ts';

/** OpenType features by their tags. */
export type Features = Readonly<Record<string, boolean | number>>;

/** A glyph of a run. Lengths are in ems, with y down. */
export interface Shaped {
  /** Its number in the font. A space that was made up has none. */
  readonly glyph: number | undefined;
  /** Where its cluster starts in the run. */
  readonly offset: number;
  readonly advance: number;
  /** How far from the pen it is drawn. */
  readonly shiftX: number;
  readonly shiftY: number;
  /** The characters that it is the placeholder for, if it is one. */
  readonly missing: string;
}

/** How many runs each font remembers, and how long they may be. Most of a label is the same from frame to frame. */
const KEPT_RUNS = 256;
const KEPT_LENGTH = 256;

const remembered = /* @__PURE__ */ new WeakMap<Face, Map<string, readonly Shaped[]>>();

/** A run's glyphs from left to right. */
export function shape(run: Run, features: Features): readonly Shaped[] {
  if (run.characters.length > KEPT_LENGTH) return shapeAnew(run, features);
  const kept = remembered.get(run.face) ?? new Map<string, readonly Shaped[]>();
  remembered.set(run.face, kept);
  const key = `${run.level % 2}${JSON.stringify(features)}${run.characters}`;
  const shaped = kept.get(key) ?? shapeAnew(run, features);
  kept.delete(key);
  kept.set(key, shaped);
  if (kept.size > KEPT_RUNS) kept.delete(kept.keys().next().value as string);
  return shaped;
}

function shapeAnew({ face, characters, level }: Run, features: Features): Shaped[] {
  const { file } = face;
  const runsLeft = level % 2 === 1;
  // A space that is made up is shaped as the ordinary one, so that it kerns like it, and then given its own width.
  const given = characters.replace(/\p{Zs}/gu, (space) => (isSpace(space) && !face.has(space) ? ' ' : space));
  // fontkit writes to the features that it is given.
  const { glyphs, positions } = reading('its layout', () =>
    file.layout(given, { ...features }, null, null, runsLeft ? 'rtl' : 'ltr'),
  );
  const all = glyphs.map(({ id, codePoints }, at) => ({
    id,
    source: String.fromCodePoint(...codePoints),
    advance: positions[at].xAdvance,
    position: positions[at],
  }));
  // fontkit turns what is not drawn, such as a joiner, into a space of no width.
  const drawn = all.filter(({ source, advance }) => source !== ' ' || advance !== 0);
  const offsets = runsLeft ? traceOffsets(given, drawn.toReversed()).reverse() : traceOffsets(given, drawn);
  const em = file.unitsPerEm;
  return drawn.map(({ id, source, advance, position }, at) => {
    const typed = characters[offsets[at]];
    const isMadeUp = source === ' ' && isSpace(typed) && !face.has(typed);
    const isMissing = !isMadeUp && (id === MISSING || (source !== '' && face.hasOnlyPicture([...source][0])));
    return {
      glyph: isMadeUp ? undefined : isMissing ? MISSING : id,
      offset: offsets[at],
      advance: (advance + (isMadeUp ? widthOfSpace(face, typed) - face.advanceOf(id) : 0)) / em,
      shiftX: position.xOffset / em,
      shiftY: -position.yOffset / em,
      missing: isMissing ? source : '',
    };
  });
}
