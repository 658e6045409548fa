import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { loadFont } from '@isofield/text';

const { resolve } = createRequire(import.meta.url);

export const INTER_FILE = resolve('@fontsource-variable/inter/files/inter-latin-wght-normal.woff2');
export const DEJAVU_FILE = resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf');
export const inter = loadFont(readFileSync(INTER_FILE));
export const dejavu = loadFont(readFileSync(DEJAVU_FILE));
export const colorEmoji = loadFont(
  readFileSync(resolve('@fontsource/noto-color-emoji/files/noto-color-emoji-9-400-normal.woff2')),
);
