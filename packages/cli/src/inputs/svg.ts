import { fromSVG } from '@isofield/path';
import { Option } from 'commander';
import { parseNumber } from '../arguments/numbers.ts';
import { repeatable } from '../arguments/params.ts';
import { messageOf } from '../io/messages.ts';
import { decodeText } from './decode.ts';
import type { InputKind } from './kind.ts';

const FRAME_CHOICES = [
  'the rectangle around the page is a part (--frame makes it only a frame)',
  'the white rectangle around the page is only a frame (--no-frame makes it a part)',
];

export const svg: InputKind = {
  name: 'SVG files',
  knows: (path, bytes) => /\.svgz?$/i.test(path) || /^\s*</.test(bytes.toString('utf8', 0, 1024)),
  options: () => [
    new Option('--current-color <color>', "an SVG file's currentColor (default: black)"),
    repeatable('--svg-font <file>', "a font for an SVG file's text; repeatable"),
    new Option('--ignore-paint', "read an SVG file's outlines as edges, as a cutter does"),
    new Option('--max-gap <units>', 'the widest gap that --ignore-paint closes').argParser(parseNumber),
    new Option('--frame', 'a rectangle around the page is no part (default: if it is filled white)'),
    new Option('--no-frame', 'it is a part'),
  ],
  async read(bytes, { currentColor, svgFont, ignorePaint, maxGap, frame }) {
    if (maxGap !== undefined && !ignorePaint) throw new Error('--max-gap needs --ignore-paint');
    if (frame !== undefined && !ignorePaint) throw new Error('--frame and --no-frame need --ignore-paint');
    const text = decodeText(bytes);
    const result = await fromSVG(text, {
      currentColor,
      fonts: svgFont && (await (await import('./fonts.ts')).readFonts(svgFont)),
      ignorePaint,
      maxGap,
      frame,
    }).catch((cause) => {
      throw new Error(messageOf(cause).replace(/^fromSVG: /, ''), { cause });
    });
    const { scene, viewBox, mmPerUnit, pixelsPerInch, cuts, hasFrame, warnings } = result;
    const origin = pixelsPerInch === 72 ? 'Illustrator' : 'CSS';
    return {
      scene,
      bounds: viewBox,
      mmPerUnit,
      mayHaveHairlines: !ignorePaint,
      picture: ignorePaint ? undefined : result,
      cuts,
      assumed: {
        unit: pixelsPerInch ? `a pixel is 1/${pixelsPerInch} inch, as in ${origin}` : undefined,
        inside: hasFrame !== undefined && frame === undefined ? FRAME_CHOICES[Number(hasFrame)] : undefined,
      },
      warnings,
    };
  },
};
