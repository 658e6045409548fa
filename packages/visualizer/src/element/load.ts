import { parseScene, type Scene } from '@isofield/scene';

/** Fetches a scene file. An error's message starts with the address. */
export async function loadScene(src: string, signal: AbortSignal): Promise<Scene> {
  try {
    const response = await fetch(src, { signal });
    if (!response.ok) throw new Error(`the server answered ${response.status} ${response.statusText}`.trim());
    return parseScene(await response.text());
  } catch (cause) {
    const address = src.length > 80 ? `${src.slice(0, 80)}…` : src;
    throw new Error(`Could not load ${address}: ${cause instanceof Error ? cause.message : cause}`, {
      cause,
    });
  }
}
