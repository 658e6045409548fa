import { scene } from '@isofield/scene';
import { Command, Option, type ParseOptionsResult } from 'commander';
import { readAxes } from '../arguments/axes.ts';
import { fallbackOption } from '../arguments/fonts.ts';
import { parseNumber } from '../arguments/numbers.ts';
import { repeatable } from '../arguments/params.ts';
import type { InputKind, TextInputOptions } from './kind.ts';

const DEFAULT_SIZE = 100;

const SIGNATURES = ['\0\x01\0\0', 'true', 'OTTO', 'ttcf', 'wOFF', 'wOF2'];

/** A string that is set in a font. The file is the font. */
export const textInFont: InputKind = {
  name: 'fonts',
  knows: (path, bytes) =>
    /\.(ttf|otf|ttc|woff2?)$/i.test(path) || SIGNATURES.includes(bytes.toString('latin1', 0, 4)),
  options: () => [
    new Option('--text <string>', 'text to use in place of a file'),
    new Option('--font <file>', 'the TTF, OTF, WOFF or WOFF2 file for --text'),
    fallbackOption(),
    new Option('--font-size <units>', `the height of an em (default: ${DEFAULT_SIZE})`).argParser(
      parseNumber,
    ),
    new Option('--max-width <units>', 'the width at which lines wrap').argParser(parseNumber),
    new Option('--align <side>', 'how lines of text are aligned').choices(['left', 'center', 'right']),
    new Option('--letter-spacing <ems>', 'more room between letters').argParser(parseNumber),
    new Option('--line-height <ems>', 'from one baseline to the next').argParser(parseNumber),
    repeatable('--axis <tag=value>', "set a variable font's axis, as in wght=700; repeatable"),
  ],
  async read(bytes, given) {
    const { text: string, fontSize: size = DEFAULT_SIZE, maxWidth, align, letterSpacing, lineHeight } = given;
    if (string === undefined) throw new Error('a font needs --text');
    const [{ loadFont, text }, { readFonts }] = await Promise.all([
      import('@isofield/text'),
      import('./fonts.ts'),
    ]);
    const fonts = [loadFont(bytes), ...(await readFonts(given.fallbackFont))];
    const options = { size, maxWidth, align, letterSpacing, lineHeight, axes: readAxes(given.axis) };
    return { scene: scene([text(fonts, string, options)]) };
  },
};

/** A command whose `--font` stands in the place of its input file. */
export class CommandWithFont extends Command {
  override createCommand(name?: string): Command {
    return new CommandWithFont(name);
  }

  override parseOptions(argv: string[]): ParseOptionsResult {
    const parsed = super.parseOptions(argv);
    const { text, font } = this.opts<TextInputOptions>();
    if (font === undefined) return text === undefined ? parsed : this.error('--text needs --font');
    if (parsed.operands.length >= this.registeredArguments.length)
      this.error('--font takes the place of the input file. Give only one, and quote text that has spaces');
    parsed.operands.unshift(font);
    return parsed;
  }
}
