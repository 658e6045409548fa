// A run is a stretch of one font, one script and one direction. A shaper takes one run at a time.
import { getScript } from 'unicode-properties';
import { clustersOf } from '../fonts/clusters.ts';
import type { Face } from '../fonts/face.ts';
import { inVisualOrder, levelsOf, mirrored } from './directions.ts';

/** A cluster, or a run of them in the order in which they are read. */
export interface Run {
  /** What the shaper is given. It is as long as what was typed. */
  readonly characters: string;
  /** Where it starts in the whole string. */
  readonly index: number;
  readonly face: Face;
  readonly script: string | undefined;
  readonly level: number;
}

/** Spaces, digits, punctuation and marks belong to the script around them. */
const SHARED = ['Common', 'Inherited', 'Unknown'];

const NOT_DRAWN = /^\p{Default_Ignorable_Code_Point}+$/u;

/** Hyphens that few fonts have, and that look like the ordinary one. */
const RARE_HYPHEN = /^[\u2010\u2011]$/;

function scriptOf(cluster: string): string | undefined {
  const script = getScript(cluster.codePointAt(0) as number);
  if (SHARED.includes(script)) return undefined;
  // OpenType has one tag for both.
  return script === 'Katakana' ? 'Hiragana' : script;
}

/** The first font that has a whole cluster, or else its letter. A mark is never set apart from its letter. */
function faceFor(faces: readonly Face[], cluster: string): Face {
  const [letter] = cluster;
  return faces.find((face) => face.covers(cluster)) ?? faces.find((face) => face.has(letter)) ?? faces[0];
}

/** The clusters of a paragraph that starts at `index`, each as a run of its own. */
export function itemize(faces: readonly Face[], paragraph: string, index: number): Run[] {
  const levels = levelsOf(paragraph);
  const clusters = clustersOf(paragraph);
  const scripts = clusters.map(scriptOf);
  let [offset, script, face] = [0, scripts.find(Boolean), faces[0]];
  return clusters.map((typed, at) => {
    const level = levels[offset];
    let characters = typed === '\t' ? ' ' : level % 2 === 1 ? mirrored(typed) : typed;
    if (RARE_HYPHEN.test(typed) && !faces[0].has(typed)) characters = '-';
    script = scripts[at] ?? script;
    if (!NOT_DRAWN.test(characters)) face = faceFor(faces, characters);
    offset += typed.length;
    return { characters, index: index + offset - typed.length, face, script, level };
  });
}

/** The runs of a line, from left to right. */
export function runsOf(clusters: readonly Run[]): readonly Run[] {
  const runs: Run[] = [];
  let characters = '';
  for (const [at, cluster] of clusters.entries()) {
    characters += cluster.characters;
    const { face, script, level } = cluster;
    const next = clusters[at + 1];
    if (next?.face === face && next.script === script && next.level === level) continue;
    const end = cluster.index + cluster.characters.length;
    runs.push({ characters, index: end - characters.length, face, script, level });
    characters = '';
  }
  return inVisualOrder(runs);
}
