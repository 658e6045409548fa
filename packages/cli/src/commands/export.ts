import { basename, extname, join } from 'node:path';
import {
  type ExportedShader,
  exportKernel,
  exportLibrary,
  exportShader,
  SHADER_TARGETS,
  type ShaderTarget,
} from '@isofield/engines';
import type { Bounds, Params } from '@isofield/field';
import type { Scene } from '@isofield/scene';
import { type Command, Option } from 'commander';
import { encode } from 'fast-png';
import { parseBounds } from '../arguments/numbers.ts';
import { readSettings, repeatable, splitSetting } from '../arguments/params.ts';
import type { InputOptions } from '../inputs/kind.ts';
import { addInputOptions, readInput } from '../io/input.ts';
import { say } from '../io/messages.ts';
import { isFolder, prepareOutput, writeOutput } from '../io/output.ts';
import { EXPORT, protectSideFiles, SLOT_IMAGE } from '../io/side-files.ts';

interface ExportOptions extends InputOptions {
  readonly target: ShaderTarget;
  readonly output?: string;
  readonly name?: string;
  readonly bounds?: Bounds;
  readonly fix?: string[];
  readonly library?: boolean;
  readonly kernel?: string;
  readonly quiet?: boolean;
}

const FOR_SCENES = ['name', 'bounds', 'fix'];

const EXAMPLES = `
Examples:
  isofield export badge.json --target unity -o Assets/Shaders
  isofield export badge.json --target shadertoy -o -
  isofield export badge.json --target godot -o shaders --fix blend=40 --bounds -160,-90,160,90
  isofield export --library --target unreal -o Shaders
  isofield export --kernel sdBox --target hlsl`;

export function addExport(program: Command): void {
  const command = program
    .command('export')
    .description('write a scene, or the library of kernels, as a shader for another engine')
    .argument('[scene]', 'a scene, SVG or PNG file, or - for standard input')
    .addOption(
      new Option('-t, --target <name>', 'the language or engine')
        .choices(SHADER_TARGETS.map(({ target }) => target))
        .makeOptionMandatory(),
    )
    .option('-o, --output <folder>', 'where the files go, or - for standard output')
    .option('--name <name>', "what to call the files and the shader (default: the scene file's name)")
    .option(
      '--bounds <box>',
      'what fills the UVs, as minX,minY,maxX,maxY (default: its page, or a square around it)',
      parseBounds,
    )
    .addOption(
      repeatable('--fix <name=value>', 'build a parameter in; a bare name keeps its default; repeatable'),
    )
    .addOption(
      new Option('--library', 'write every kernel as an include, in place of a scene').conflicts([
        ...FOR_SCENES,
        'kernel',
      ]),
    )
    .addOption(
      new Option('--kernel <name>', 'print one kernel with what it calls').conflicts([
        ...FOR_SCENES,
        'output',
      ]),
    )
    .option('-q, --quiet', 'show no summary')
    .addHelpText('after', EXAMPLES)
    .action(run);
  addInputOptions(command);
}

async function run(path: string | undefined, options: ExportOptions): Promise<void> {
  const { target, output, library, kernel } = options;
  if ((path === undefined) !== (library || kernel !== undefined))
    throw new Error('export takes one of a scene file, --library and --kernel');
  if (kernel !== undefined) return writeOutput('-', exportKernel(kernel, { target }));
  if (!output) throw new Error('give -o a folder for the files, or - for standard output');

  const exported =
    path === undefined ? { ...exportLibrary({ target }), textures: [] } : await exportFile(path, options);
  const entries = Object.entries(exported.files);
  const images = imageFiles(exported);
  if (output === '-') {
    if (entries.length > 1) throw new Error(`-o -: ${target} has ${entries.length} files, so give a folder`);
    if (images.length > 0)
      say(`warning: give -o a folder to get ${images.map(([name]) => name).join(' and ')} too`);
    return writeOutput('-', entries[0][1]);
  }
  if (extname(output) && !(await isFolder(output)))
    throw new Error(`-o ${output}: give a folder, ending in / if its name has a dot. --name names the files`);
  const all = [...entries, ...images];
  const paths = all.map(([name]) => join(output, name));
  const advice = library ? 'give -o another folder' : 'give another --name';
  await protectSideFiles(paths.slice(0, entries.length), EXPORT, advice);
  await protectSideFiles(paths.slice(entries.length), SLOT_IMAGE, advice);
  for (const file of paths) await prepareOutput(file);
  for (const [index, file] of paths.entries()) await writeOutput(file, all[index][1]);
  const isExperimental = SHADER_TARGETS.some((info) => info.target === target && info.experimental);
  if (!options.quiet)
    say(`wrote ${paths.join(' and ')}${isExperimental ? ` (${target} is experimental)` : ''}`);
}

/** A PNG for each texture slot that has something to show, named after the shader and the slot. */
function imageFiles({ files, textures }: Pick<ExportedShader, 'files' | 'textures'>): [string, Uint8Array][] {
  const [main] = Object.keys(files);
  return textures
    .filter(({ image }) => image.data.some(Boolean))
    .map(({ name, image }) => [
      `${basename(main, extname(main))}-${name}.png`,
      encode({ ...image, text: SLOT_IMAGE.text }),
    ]);
}

async function exportFile(path: string, options: ExportOptions) {
  const { scene, bounds } = await readInput(path, options);
  return exportShader(scene, {
    target: options.target,
    name: options.name ?? options.text ?? (path === '-' ? undefined : basename(path, extname(path))),
    bounds: options.bounds ?? bounds,
    fixed: readFixed(scene, options.fix),
  });
}

function readFixed(scene: Scene, settings: readonly string[] = []): Params {
  const entries = settings.flatMap((setting) => {
    const [param, text] = splitSetting('--fix', scene, setting);
    return text === undefined
      ? Object.entries({ [param.name]: param.value })
      : Object.entries(readSettings(scene, [setting], '--fix'));
  });
  return Object.fromEntries(entries);
}
