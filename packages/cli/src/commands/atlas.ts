import { stat } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import type { Atlas, BakeAtlasOptions, ToAtlasJSONOptions } from '@isofield/bake';
import { type Command, Option } from 'commander';
import { readAxes } from '../arguments/axes.ts';
import { fallbackOption } from '../arguments/fonts.ts';
import { countUpTo } from '../arguments/numbers.ts';
import { repeatable } from '../arguments/params.ts';
import { readCharset, resemblesCharset } from '../inputs/charset.ts';
import { decodeText } from '../inputs/decode.ts';
import { readIcons } from '../inputs/icons.ts';
import { readBytes } from '../io/bytes.ts';
import { counted, say, within } from '../io/messages.ts';
import { prepareOutput, protectInputs, writeOutput } from '../io/output.ts';
import { Progress } from '../io/progress.ts';
import { LAYOUT, PAGE, protectSideFiles } from '../io/side-files.ts';
import { checkExtension, encodeTexture } from '../io/texture-files.ts';

/** Each layout's extension, and its form of BMFont if it is one. */
const LAYOUTS = {
  json: { extension: '.json', format: undefined },
  bmfont: { extension: '.fnt', format: 'xml' },
  'bmfont-text': { extension: '.fnt', format: 'text' },
  'bmfont-json': { extension: '.json', format: 'json' },
} as const;

interface Flags
  extends ToAtlasJSONOptions,
    Pick<
      BakeAtlasOptions,
      'type' | 'size' | 'range' | 'pageSize' | 'powerOfTwo' | 'family' | 'characters' | 'kerning'
    > {
  readonly output: string;
  readonly layout: keyof typeof LAYOUTS;
  readonly charactersFile?: string;
  readonly charset?: string;
  readonly fallbackFont?: string[];
  readonly axis?: string[];
  readonly quiet?: boolean;
}

const EXAMPLES = `
The layout is written beside the PNG, under the same name. Further pages are numbered: noto.png, noto-1.png, noto-2.png.

Examples:
  isofield atlas inter.woff2 -o inter.png
  isofield atlas inter.woff2 -o bold.png --axis wght=700 --layout bmfont --family "Inter Bold"
  isofield atlas noto.otf -o noto.png --characters-file strings.txt --size 32 --range 4
  isofield atlas inter.woff2 -o ui.png --fallback-font noto.otf --charset charset.txt --page-size 2048
  isofield atlas icons/ -o icons.png --type mtsdf --size 64`;

export function addAtlas(program: Command): void {
  program
    .command('atlas')
    .description('pack a font, or a folder of SVG icons, into a distance texture')
    .argument('<input>', 'a TTF, OTF, WOFF or WOFF2 file, or a folder of SVG files')
    .requiredOption('-o, --output <file>', 'the PNG to write')
    .addOption(
      new Option('--layout <kind>', "msdf-atlas-gen's JSON, or BMFont as XML, text or JSON")
        .choices(Object.keys(LAYOUTS))
        .default('json'),
    )
    .addOption(new Option('--type <type>', 'what to bake (default: msdf)').choices(['sdf', 'msdf', 'mtsdf']))
    .option('--size <texels>', "of an em, or of an icon's longer side (default: 48)", countUpTo(2048))
    .option('--range <texels>', 'the whole width from a stored 0 to a stored 1 (default: 8)', countUpTo(1024))
    .option('--characters <string>', 'the characters to bake (default: printable ASCII)')
    .option('--characters-file <file>', 'a text file whose characters are baked')
    .option('--charset <file>', "a character set in msdf-atlas-gen's syntax, such as [0x20, 0x7E]")
    .addOption(fallbackOption())
    .addOption(repeatable('--axis <tag=value>', "set a variable font's axis, as in wght=700; repeatable"))
    .option('--no-kerning', 'list no kerning pairs')
    .option(
      '--page-size <texels>',
      'the longest side of a page, as a power of two (default: 8192)',
      countUpTo(8192),
    )
    .option('--power-of-two', "round the texture's sides up to powers of two")
    .option('--family <name>', "the name in a BMFont layout (default: the font's or the folder's)")
    .addOption(
      new Option('--y-origin <side>', 'where y starts in the json layout (default: bottom)').choices([
        'bottom',
        'top',
      ]),
    )
    .option('-q, --quiet', 'show no progress and no summary')
    .addHelpText('after', EXAMPLES)
    .action(atlas);
}

async function atlas(path: string, flags: Flags): Promise<void> {
  const { output, yOrigin } = flags;
  const { extension, format } = LAYOUTS[flags.layout];
  if (yOrigin && format) throw new Error('--y-origin is only for --layout json');
  const stem = output.slice(0, -checkExtension('-o', output, ['.png']).length);
  const layoutPath = stem + extension;
  const inputs = [path, flags.charactersFile, flags.charset, ...(flags.fallbackFont ?? [])];
  await protectInputs(inputs, [output, layoutPath]);
  await protectSideFiles([layoutPath], LAYOUT);
  const isFolder = path !== '-' && (await within(path, () => stat(path))).isDirectory();
  for (const file of [output, layoutPath]) await prepareOutput(file);

  const progress = flags.quiet ? undefined : new Progress('Baking');
  const baked = await (isFolder ? bakeIcons : bakeFont)(path, flags, (share) =>
    progress?.report(share),
  ).finally(() => progress?.end());
  const { toAtlasJSON, toBMFont } = await import('@isofield/bake');
  const further = baked.furtherPages.map((_, index) => `${stem}-${index + 1}.png`);
  await protectSideFiles(further, PAGE);
  // The layout is ready before anything is written, so that an error leaves no texture without its layout.
  const layout = format
    ? toBMFont(baked, { image: [output, ...further].map((file) => basename(file)), format })
    : toAtlasJSON(baked, { yOrigin });
  const { texture, furtherPages: others } = baked;
  await writeOutput(output, encodeTexture(texture));
  for (const [index, page] of others.entries())
    await writeOutput(further[index], encodeTexture(page, PAGE.text));
  await writeOutput(layoutPath, layout);
  if (flags.quiet) return;
  const { glyphs, kerning, type, size } = baked;
  const contents = isFolder
    ? counted(glyphs.length, 'icon')
    : `${counted(glyphs.length, 'glyph')}, ${counted(kerning.length, 'kerning pair')}`;
  const more = further.length > 0 ? `, ${counted(further.length, 'more page')}` : '';
  say(
    `wrote ${output}${more} and ${layoutPath} (${texture.width} × ${texture.height} ${type}, size ${size}, range ${texture.range}, ${contents})`,
  );
}

const shared = ({ type, size, range, pageSize, powerOfTwo, family }: Flags) => ({
  type,
  size,
  range,
  pageSize,
  powerOfTwo,
  family,
});

async function bakeFont(path: string, flags: Flags, onProgress: (share: number) => void): Promise<Atlas> {
  const [{ bakeAtlas }, { readFonts }, { explainMissing, facesOf }] = await Promise.all([
    import('@isofield/bake'),
    import('../inputs/fonts.ts'),
    import('@isofield/text/internal'),
  ]);
  const fonts = await readFonts([path, ...(flags.fallbackFont ?? [])]);
  const baked = await bakeAtlas(fonts, {
    ...shared(flags),
    characters: await readCharacters(flags),
    axes: readAxes(flags.axis),
    kerning: flags.kerning,
    onProgress,
  });
  if (baked.missing.length > 0) say(`warning: ${explainMissing(facesOf('atlas', fonts), baked.missing)}`);
  return baked;
}

/** All the characters that the flags ask for, if any does. */
async function readCharacters({
  characters,
  charactersFile: file,
  charset,
}: Flags): Promise<string | undefined> {
  if (file === undefined && charset === undefined) return characters;
  const listed = file === undefined ? '' : await within(file, async () => decodeText(await readBytes(file)));
  const likeness = resemblesCharset(listed);
  if (likeness === 'surely') throw new Error(`${file} is in msdf-atlas-gen's syntax. Give it as --charset`);
  if (likeness)
    say(`warning: ${file} is read as plain text. If it is in msdf-atlas-gen's syntax, give it as --charset`);
  const all = [listed, characters, charset && (await readCharset(charset))].filter(Boolean);
  if (all.length === 0) throw new Error(`${file ?? charset} holds no characters`);
  // Line breaks are not baked, and keep a mark from joining the letter before it.
  return all.join('\n');
}

async function bakeIcons(path: string, flags: Flags, report: (share: number) => void): Promise<Atlas> {
  if (flags.characters ?? flags.charactersFile ?? flags.charset ?? flags.fallbackFont ?? flags.axis)
    throw new Error(
      '--characters, --characters-file, --charset, --fallback-font and --axis are only for fonts',
    );
  const { bakeAtlas } = await import('@isofield/bake');
  return bakeAtlas(await readIcons(path, (share) => report(share / 2)), {
    ...shared(flags),
    family: flags.family ?? basename(resolve(path)),
    onProgress: (share) => report((1 + share) / 2),
  });
}
