// How deep groups go. Each figure sizes something in a renderer, so each has a limit.

/** What a list of layers holds, at any depth. */
export interface Nesting {
  /** The most groups around one layer. */
  readonly depth: number;
  /** The most pictures that wait at once, each for a group to be painted and laid over it. */
  readonly pictures: number;
  readonly blurs: number;
  readonly backdrops: number;
}

export const MAX_GROUP_DEPTH = 64;
export const MAX_PICTURES = 16;
export const MAX_BLURS = 256;
export const MAX_BACKDROPS = 1024;

export const FLAT: Nesting = { depth: 0, pictures: 0, blurs: 0, backdrops: 0 };

/** That of a layer with a backdrop. */
export const GLASS: Nesting = { depth: 0, pictures: 0, blurs: 0, backdrops: 1 };

interface Nested {
  readonly nesting: Nesting;
}

/** The options that decide how a group joins what is below. */
interface Joining {
  readonly opacity?: unknown;
  readonly blendMode?: unknown;
  readonly blur?: unknown;
  readonly clip?: unknown;
  readonly mask?: Nested;
}

/** Whether a group's children are painted on a clear picture, and so don't blend with what is below the group. */
export const isIsolated = ({ opacity, blendMode, mask, blur }: Joining): boolean =>
  [opacity, blendMode, mask, blur].some((option) => option !== undefined);

/** Whether the picture below must wait while a group is painted. */
export const hasOwnPicture = (options: Joining): boolean => isIsolated(options) || options.clip !== undefined;

/** The nesting of some layers or, with `options`, of a group of them. */
export function nestingOf(members: readonly Nested[], options?: Joining): Nesting {
  const mask = options?.mask?.nesting;
  let { depth, pictures, blurs, backdrops } = mask ? { ...mask, pictures: mask.pictures + 1 } : FLAT;
  for (const { nesting } of members) {
    depth = Math.max(depth, nesting.depth);
    pictures = Math.max(pictures, nesting.pictures);
    blurs += nesting.blurs;
    backdrops += nesting.backdrops;
  }
  if (!options) return { depth, pictures, blurs, backdrops };
  return {
    depth: depth + 1,
    pictures: pictures + Number(hasOwnPicture(options)),
    blurs: blurs + Number(options.blur !== undefined),
    backdrops,
  };
}

/** Throws if a nesting is past a limit, and otherwise gives it back. */
export function checkNesting(owner: string, nesting: Nesting): Nesting {
  if (nesting.depth > MAX_GROUP_DEPTH)
    throw new RangeError(`${owner}: groups are nested past the limit of ${MAX_GROUP_DEPTH} levels`);
  if (nesting.pictures > MAX_PICTURES) {
    throw new RangeError(
      `${owner}: groups with an opacity, blendMode, clip, mask or blur are nested past the limit of ${MAX_PICTURES} levels. A mask counts twice`,
    );
  }
  if (nesting.blurs > MAX_BLURS)
    throw new RangeError(`${owner}: ${nesting.blurs} blurred groups are past the limit of ${MAX_BLURS}`);
  if (nesting.backdrops > MAX_BACKDROPS)
    throw new RangeError(
      `${owner}: ${nesting.backdrops} layers with a backdrop are past the limit of ${MAX_BACKDROPS}`,
    );
  return nesting;
}
