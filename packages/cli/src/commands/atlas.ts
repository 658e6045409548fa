import { stat } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import type { Atlas, BakeAtlasOptions, ToAtlasJSONOptions } from '@isofield/bake';
import { type Command, Option } from 'commander';
import { readAxes } from '../arguments/axes.ts';
import { countUpTo } from '../arguments/numbers.ts';
import { repeatable } from '../arguments/params.ts';
import { decodeText } from '../inputs/decode.ts';
import { readIcons } from '../inputs/icons.ts';
import { readBytes } from '../io/input.ts';
import { counted, say, within } from '../io/messages.ts';
import { prepareOutput, protectInputs, writeOutput } from '../io/output.ts';
import { Progress } from '../io/progress.ts';
import { LAYOUT, protectSideFiles } from '../io/side-files.ts';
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
    Pick<BakeAtlasOptions, 'type' | 'size' | 'range' | 'powerOfTwo' | 'family' | 'characters' | 'kerning'> {
  readonly output: string;
  readonly layout: keyof typeof LAYOUTS;
  readonly charactersFile?: string;
  readonly axis?: string[];
  readonly quiet?: boolean;
}

const EXAMPLES = `
The layout is written beside the PNG, under the same name.

Examples:
  isofield atlas inter.woff2 -o inter.png
  isofield atlas inter.woff2 -o bold.png --axis wght=700 --layout bmfont --family "Inter Bold"
  isofield atlas noto.otf -o noto.png --characters-file strings.txt --size 32 --range 4
  isofield atlas icons/ -o icons.png --type mtsdf --size 64`;

export function addAtlas(program: Command): void {
  program
    .command('atlas')
    .description('pack a font, or a folder of SVG icons, into one distance texture')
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
    .addOption(repeatable('--axis <tag=value>', "set a variable font's axis, as in wght=700; repeatable"))
    .option('--no-kerning', 'list no kerning pairs')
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
  const layoutPath = output.slice(0, -checkExtension('-o', output, ['.png']).length) + extension;
  await protectInputs([path, flags.charactersFile], [output, layoutPath]);
  await protectSideFiles([layoutPath], LAYOUT);
  const isFolder = path !== '-' && (await within(path, () => stat(path))).isDirectory();
  for (const file of [output, layoutPath]) await prepareOutput(file);

  const progress = flags.quiet ? undefined : new Progress('Baking');
  const baked = await (isFolder ? bakeIcons : bakeFont)(path, flags, (share) =>
    progress?.report(share),
  ).finally(() => progress?.end());
  const { toAtlasJSON, toBMFont } = await import('@isofield/bake');
  // Both are ready before either is written, so that an error leaves no texture without its layout.
  const layout = format
    ? toBMFont(baked, { image: basename(output), format })
    : toAtlasJSON(baked, { yOrigin });
  await writeOutput(output, encodeTexture(baked.texture));
  await writeOutput(layoutPath, layout);
  if (flags.quiet) return;
  const { texture, glyphs, kerning, type, size } = baked;
  const contents = isFolder
    ? counted(glyphs.length, 'icon')
    : `${counted(glyphs.length, 'glyph')}, ${counted(kerning.length, 'kerning pair')}`;
  say(
    `wrote ${output} and ${layoutPath} (${texture.width} × ${texture.height} ${type}, size ${size}, range ${texture.range}, ${contents})`,
  );
}

const shared = ({ type, size, range, powerOfTwo, family }: Flags) => ({
  type,
  size,
  range,
  powerOfTwo,
  family,
});

async function bakeFont(path: string, flags: Flags, onProgress: (share: number) => void): Promise<Atlas> {
  const [{ bakeAtlas }, { loadFont }, { nameCharacters }] = await Promise.all([
    import('@isofield/bake'),
    import('@isofield/text'),
    import('@isofield/text/internal'),
  ]);
  const { charactersFile: file, kerning } = flags;
  const font = await within(path, async () => loadFont(await readBytes(path)));
  const listed = file && (await within(file, async () => decodeText(await readBytes(file))));
  const characters = listed === undefined ? flags.characters : listed + (flags.characters ?? '');
  const baked = await bakeAtlas(font, {
    ...shared(flags),
    characters,
    axes: readAxes(flags.axis),
    kerning,
    onProgress,
  });
  if (baked.missing.length > 0) say(`warning: ${font.family} lacks ${nameCharacters(baked.missing)}`);
  return baked;
}

async function bakeIcons(path: string, flags: Flags, report: (share: number) => void): Promise<Atlas> {
  if (flags.characters ?? flags.charactersFile ?? flags.axis)
    throw new Error('--characters, --characters-file and --axis are only for fonts');
  const { bakeAtlas } = await import('@isofield/bake');
  return bakeAtlas(await readIcons(path, (share) => report(share / 2)), {
    ...shared(flags),
    family: flags.family ?? basename(resolve(path)),
    onProgress: (share) => report((1 + share) / 2),
  });
}
