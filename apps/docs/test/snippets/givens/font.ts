import inter from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?inline';
import { loadFont } from '@isofield/text';

export const font = loadFont(await (await fetch(inter)).arrayBuffer());
