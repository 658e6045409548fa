import { fromSVG } from '@isofield/path';
import { Option } from 'commander';
import { parseNumber } from '../arguments/numbers.ts';
import { messageOf } from '../io/messages.ts';
import { decodeText } from './decode.ts';
import type { InputKind } from './kind.ts';

export const svg: InputKind = {
  name: 'SVG files',
  knows: (path, bytes) => /\.svgz?$/i.test(path) || /^\s*</.test(bytes.toString('utf8', 0, 1024)),
  options: () => [
    new Option('--current-color <color>', "an SVG file's currentColor (default: black)"),
    new Option('--ignore-paint', "read an SVG file's outlines as edges, as a cutter does"),
    new Option('--max-gap <units>', 'the widest gap that --ignore-paint closes').argParser(parseNumber),
  ],
  async read(bytes, { currentColor, ignorePaint, maxGap }) {
    if (maxGap !== undefined && !ignorePaint) throw new Error('--max-gap needs --ignore-paint');
    const text = decodeText(bytes);
    const { scene, viewBox, mmPerUnit, warnings } = await fromSVG(text, {
      currentColor,
      ignorePaint,
      maxGap,
    }).catch((cause) => {
      throw new Error(messageOf(cause).replace(/^fromSVG: /, ''), { cause });
    });
    return { scene, bounds: viewBox, mmPerUnit, mayHaveHairlines: !ignorePaint, warnings };
  },
};
