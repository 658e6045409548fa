import { MOST_PASSED } from '../code/shader.ts';

/** What one exported shader may hold. */
export const LIMITS = {
  /** Each pixel evaluates all of these, and several times over on an edge. */
  evaluations: { most: 8192, what: 'shapes, operators and outline pieces to evaluate at each point' },
  /** A driver inlines every call, and its time to compile grows faster than the code does. */
  statements: { most: 1792, what: 'statements' },
  /** Direct3D holds this many constant vectors. */
  rows: { most: 4096, what: 'rows of constants (outline pieces, instances and texels)' },
  /** What WebGL 2 and WebGPU promise. */
  textures: { most: 16, what: 'textures' },
  params: { most: MOST_PASSED, what: 'parameters and animated values' },
} as const;

const BAKE_INSTEAD = 'bake it to a texture with @isofield/bake or `isofield bake`';

export function checkLimit(limit: keyof typeof LIMITS, count: number): void {
  const { most, what } = LIMITS[limit];
  if (count <= most) return;
  throw new RangeError(
    `exportShader: the scene is past the limit of ${most} ${what}. Split it, or ${BAKE_INSTEAD}`,
  );
}

/** Throws if a picture is too large to be a table. */
export function checkTexels(what: string, width: number, height: number, advice: string): void {
  if (width * height <= LIMITS.rows.most) return;
  throw new RangeError(
    `exportShader: ${what} of ${width} × ${height} is past the limit of ${LIMITS.rows.most} texels. ${advice}, or ${BAKE_INSTEAD}`,
  );
}
