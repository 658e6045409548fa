import { type Area, boundaryOf, loopOf } from '@isofield/field/internal/outlines';
import { FAINTEST_INK, parseColor, roleOfLayer } from '@isofield/scene/internal/drawings';
import { type Patch, print } from '../../ink/patches.ts';
import type { DrawnLine } from './drawn-lines.ts';

/** The lines that a cutter treats alike. */
export interface Job {
  readonly name: string;
  readonly color: string;
  readonly isFilled: boolean;
  readonly members: readonly DrawnLine[];
}

export function isWhite(fill: string | undefined): boolean {
  return !!fill && Math.min(...parseColor('fromSVG', fill)) >= 1 - FAINTEST_INK;
}

function groupBy<Key>(lines: readonly DrawnLine[], keyOf: (line: DrawnLine) => Key): DrawnLine[][] {
  const groups = new Map<Key, DrawnLine[]>();
  for (const line of lines) {
    const members = groups.get(keyOf(line)) ?? [];
    groups.set(keyOf(line), members);
    members.push(line);
  }
  return [...groups.values()];
}

/**
 * One job for each colour of line. People also use layers just to tidy a drawing, so those split a colour only if they
 * are named for scoring or engraving. Where anything has a stroke, a fill without one is engraved.
 */
export function splitIntoJobs(drawn: readonly DrawnLine[]): Job[] {
  const hasStrokes = drawn.some(({ hasStroke }) => hasStroke);
  const marked = drawn.filter(({ hasStroke, color }) => hasStroke || !hasStrokes || !isWhite(color));
  const groups = groupBy(marked, ({ layer = '', color, hasStroke }) => {
    const role = roleOfLayer(layer) ?? 'cut';
    return `${role} ${hasStrokes && `${color} ${hasStroke}`}`;
  });
  const names = groups.map((members) =>
    [...new Set(members.flatMap(({ layer }) => layer ?? []))].join(' + '),
  );
  return groups.map((members, at) => {
    const [{ color: own, hasStroke }] = members;
    const [color, isFilled] = [hasStrokes ? own : '#000000', hasStrokes && !hasStroke];
    const paint = isFilled ? `${color} fill` : color;
    const isAlone = names[at] !== '' && names.indexOf(names[at]) === names.lastIndexOf(names[at]);
    return { name: isAlone ? names[at] : `${names[at]} ${paint}`.trim(), color, isFilled, members };
  });
}

/** What an engraving covers: its own fills as they are painted, less the white ones over them. */
export function engravedArea({ members }: Job, drawn: readonly DrawnLine[]): Area {
  const own = new Set(members);
  const fills = drawn.filter((line) => own.has(line) || isWhite(line.fill));
  const patches = groupBy(fills, ({ item }) => item).map((lines): Patch => {
    const contours = lines.map(({ contour }) => contour).filter(({ closed }) => closed);
    return {
      tone: own.has(lines[0]) ? 'ink' : 'white',
      area: () => boundaryOf('outline', contours, lines[0].item.style['fill-rule']).map(loopOf),
    };
  });
  return print(patches);
}
