import type { NamedTexture } from './target.ts';

/** A function as the printer writes it, from its name to the brace that closes it. */
const FUNCTION = /^\w+ (\w+)\([^)]*\) \{(.*?)^\}/gms;

const CALL = /(^\w+ )?\b(\w+)\(/gm;

/**
 * For HLSL in which textures can't be global. Each function that reads one, directly or not, takes them all before its
 * other arguments, each with its sampler.
 */
export function passTextures(code: string, textures: readonly NamedTexture[]): string {
  const takers = new Set(
    textures.flatMap(({ sizeFunction, texelFunction }) => [sizeFunction, texelFunction]),
  );
  for (const [, name, body] of code.matchAll(FUNCTION))
    if ([...body.matchAll(CALL)].some(([, , callee]) => takers.has(callee))) takers.add(name);
  const parameters = textures.map(({ name }) => `Texture2D ${name}, SamplerState ${name}Sampler, `).join('');
  const given = textures.map(({ name }) => `${name}, ${name}Sampler, `).join('');
  return code.replace(CALL, (text, type, name) =>
    takers.has(name) ? text + (type ? parameters : given) : text,
  );
}
