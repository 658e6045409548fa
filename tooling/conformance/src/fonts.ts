import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { loadFont } from '@isofield/text';

/** The fonts that both sides set text in. */
export const FONT_FILES = ['400Regular', '700Bold'].map((style) =>
  createRequire(import.meta.url).resolve(
    `@expo-google-fonts/hind-siliguri/${style}/HindSiliguri_${style}.ttf`,
  ),
);

export const fonts = FONT_FILES.map((file) => loadFont(readFileSync(file)));
