import inter from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2';
import { param, translate } from '@isofield/field';
import { seededRandom } from '@isofield/harness/random';
import { loadFont, text } from '@isofield/text';
import type { Animation } from '../scenes.ts';

/** Letters about as often as English has them. */
const LETTERS =
  'eeeeeeeeeeeetttttttttaaaaaaaaooooooooiiiiiiinnnnnnnsssssshhhhhhrrrrrrddddllllcccuuummwwffggyyppbvkjxqzTSAWG,.3';

/** About how wide a letter and its share of a space are, in ems. */
const ADVANCE = 0.58;
const LINE_HEIGHT = 1.2;

/** `count` glyphs of Inter in seeded words, in lines that fill the frame. The page scrolls a little on each frame. */
export function pageOfText(count: number, width: number, height: number): Animation {
  const random = seededRandom(count);
  const size = Math.sqrt((width * height) / (count * ADVANCE * LINE_HEIGHT));
  const perLine = Math.ceil(width / (size * ADVANCE));
  const page = Array.from({ length: count }, (_, index) => {
    const letter = LETTERS[Math.floor(random() * LETTERS.length)];
    return letter + ((index + 1) % perLine === 0 ? '\n' : random() < 0.2 ? ' ' : '');
  }).join('');
  const font = loadFont(inter);
  return {
    field: translate(text(font, page, { size, lineHeight: LINE_HEIGHT }), [0, param('scroll', size)]),
    params: (frame) => ({ scroll: size + 0.1 * frame }),
  };
}
