// The scene file's `editor` key. It holds only what the scene itself has no place for, so a file can be edited by hand.
import * as v from 'valibot';
import { UNITS } from '../graph/interface.ts';
import { SOURCE } from '../graph/source.ts';

const EXTRAS_VERSION = 2;

const coordinate = v.pipe(v.number(), v.minValue(-1e7), v.maxValue(1e7));

const CARD = v.object({
  /** JSON pointers to the node. A fill or an effect that layers share is written out in each. */
  paths: v.array(v.string()),
  at: v.optional(v.tuple([coordinate, coordinate])),
  name: v.optional(v.string()),
  note: v.optional(v.string()),
  source: v.optional(SOURCE),
  /** For a Formula node. A long one has no body here, and takes in every function that has no card of its own. */
  formula: v.optional(
    v.object({
      text: v.optional(v.string()),
      mistake: v.optional(v.string()),
      body: v.optional(v.unknown()),
    }),
  ),
  isArtwork: v.optional(v.boolean()),
  /** For a use with a scale, which is written within a group or transforms. Its pointers are to the outermost. */
  isScaledUse: v.optional(v.boolean()),
  /** Of a parameter. */
  unit: v.optional(v.picklist(UNITS)),
  step: v.optional(v.pipe(v.number(), v.finite(), v.gtValue(0))),
});

/** `component` names the sheet that it is on, unless that is the scene's. */
const SPARE = v.object({ kind: v.string(), value: v.unknown(), component: v.optional(v.string()) });

const EXTRAS = v.object({
  version: v.picklist([1, EXTRAS_VERSION]),
  title: v.optional(v.string()),
  duration: v.optional(v.pipe(v.number(), v.minValue(0.1), v.maxValue(3600))),
  nodes: v.optional(v.array(CARD), []),
  /** Each has a pointer to each of its nodes. */
  frames: v.optional(v.array(v.object({ title: v.string(), nodes: v.array(v.string()) })), []),
  /** Nodes that nothing uses, and that have no list of their own in a scene file. */
  spare: v.optional(v.array(SPARE), []),
  kernels: v.optional(v.array(v.object({ name: v.string(), text: v.string() })), []),
  files: v.optional(v.array(v.object({ name: v.string(), data: v.string() })), []),
});

export type Card = v.InferOutput<typeof CARD>;
export type Spare = v.InferOutput<typeof SPARE>;
export type Extras = v.InferOutput<typeof EXTRAS>;

export function readExtras(given: unknown): Extras {
  const result = v.safeParse(EXTRAS, given ?? { version: EXTRAS_VERSION }, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  if (path === 'version' && Number(issue.input) > EXTRAS_VERSION)
    throw new Error(
      'It was saved by a newer editor. Upgrade, or take its “editor” key out to open the scene alone.',
    );
  throw new Error(
    `${path ? `editor.${path}` : 'editor'}: ${issue.message}. Take the “editor” key out to open the scene alone.`,
  );
}

/** A JSON pointer, one key further. */
export const pointer = (path: string, key: string | number) =>
  `${path}/${String(key).replaceAll('~', '~0').replaceAll('/', '~1')}`;
