import { type Font, loadFont } from '@isofield/text';
import { readBytes } from '../io/bytes.ts';
import { within } from '../io/messages.ts';

/** Reads font files in turn, so that an error is about the first bad one. */
export async function readFonts(paths: readonly string[] = []): Promise<Font[]> {
  const fonts: Font[] = [];
  for (const path of paths) fonts.push(await within(path, async () => loadFont(await readBytes(path))));
  return fonts;
}
