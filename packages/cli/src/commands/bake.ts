import type { BakeNormalsOptions, BakeOptions, BakeSDFOptions, BitDepth, Texture } from '@isofield/bake';
import { type Bounds, bounds as boundsOf, type Params } from '@isofield/field';
import { BEVEL_PROFILES } from '@isofield/field/internal/options';
import { footprint, type Scene } from '@isofield/scene';
import { paramsOf } from '@isofield/scene/internal/drawings';
import { type Command, Option } from 'commander';
import { parseBounds, parseNumber, parseSize, type Size } from '../arguments/numbers.ts';
import { readSettings, setOption } from '../arguments/params.ts';
import { say } from '../io/messages.ts';
import { prepareOutput, protectInputs, writeOutput } from '../io/output.ts';
import { addShapeOptions, readShape, type ShapeOptions } from '../io/shape.ts';
import { checkExtension, encodeTexture } from '../io/texture-files.ts';

/** For each type of texture, the function that bakes it and the options that are its own. */
const TYPES = {
  sdf: ['bakeSDF', 'range', 'values'],
  msdf: ['bakeMSDF', 'range'],
  mtsdf: ['bakeMTSDF', 'range'],
  mask: ['bakeMask', 'softness'],
  normals: ['bakeNormals', 'bevel', 'profile', 'steepness', 'green'],
} as const;

interface BakeFlags extends ShapeOptions, Omit<BakeSDFOptions & BakeNormalsOptions, keyof BakeOptions> {
  readonly output: string;
  readonly type: keyof typeof TYPES;
  readonly size: Size;
  readonly bounds?: Bounds;
  readonly depth?: string;
  readonly softness?: number;
  readonly set?: string[];
}

const EXAMPLES = `
It prints the texture's size, range and bounds as one line of JSON.

Examples:
  isofield bake logo.svg -o logo.png
  isofield bake logo.svg -o logo.png --type msdf --size 64 --range 4
  isofield bake scene.json -o scene.png --depth 16 --range 64 > scene.texture.json
  isofield bake scene.json -o scene.tif --size 512x256 --bounds -200,-100,200,100
  isofield bake --text Hi --font inter.woff2 -o hi.png --type normals --bevel 6`;

export function addBake(program: Command): void {
  const choice = (flags: string, help: string, choices: readonly string[]) =>
    new Option(flags, help).choices(choices);
  const command = program
    .command('bake')
    .description('bake a distance texture, a mask or a normal map')
    .argument('<scene>', 'a scene, SVG, PNG, JPEG or WebP file, or - for standard input')
    .requiredOption('-o, --output <file>', 'the .png to write, a .tif for floats, or - for standard output')
    .addOption(choice('--type <type>', 'what to bake', Object.keys(TYPES)).default('sdf'))
    .option('--size <texels>', 'the longer side, or width and height as in 256x128', parseSize, 256)
    .option(
      '--bounds <box>',
      'what to cover, as minX,minY,maxX,maxY (default: the shape and its range)',
      parseBounds,
    )
    .addOption(choice('--depth <bits>', 'bits in a number (default: 8, or 32 for a .tif)', ['8', '16', '32']))
    .option('--range <texels>', 'the whole width from a stored 0 to a stored 1 (default: 8)', parseNumber)
    .addOption(
      choice('--values <kind>', "sdf: true distances (default), or the field's own values", [
        'distance',
        'field',
      ]),
    )
    .option('--softness <texels>', 'mask: the width of the fade across the edge', parseNumber)
    .option('--bevel <texels>', 'normals: from the edge to the flat top (default: 8)', parseNumber)
    .addOption(choice('--profile <name>', 'normals: the shape of the slope', BEVEL_PROFILES))
    .option('--steepness <ratio>', "normals: the bevel's height over its width (default: 0.5)", parseNumber)
    .addOption(
      choice('--green <way>', 'normals: up as in OpenGL (default), or down as in DirectX', ['up', 'down']),
    )
    .addOption(setOption())
    .option('-q, --quiet', 'show no summary')
    .addHelpText('after', EXAMPLES)
    .action(bake);
  addShapeOptions(command);
}

async function bake(path: string, options: BakeFlags): Promise<void> {
  const { output, type, bounds } = options;
  const depth = depthFor(options);
  const own = ownOptions(options);
  await protectInputs([path], [output]);
  const { shape: scene } = await readShape(path, options, { hasUnit: false });
  const params = readSettings(scene, options.set);
  await prepareOutput(output);

  const baker = (await import('@isofield/bake'))[TYPES[type][0]];
  const texture: Texture & { range?: number } = baker(scene, {
    ...sidesFor(scene, params, options),
    bounds,
    depth,
    params,
    ...own,
  });
  await writeOutput(output, encodeTexture(texture));
  const { data, ...facts } = texture;
  (output === '-' ? process.stderr : process.stdout).write(`${JSON.stringify({ type, ...facts })}\n`);
  if (!options.quiet && output !== '-') say(`wrote ${output} (${texture.width} × ${texture.height})`);
}

function depthFor({ output, depth }: BakeFlags): BitDepth {
  if (output === '-') {
    if (process.stdout.isTTY) throw new Error('-o - writes an image: send it to a file or a pipe');
    return Number(depth ?? 8) as BitDepth;
  }
  const isPNG = checkExtension('-o', output, ['.png', '.tif', '.tiff']) === '.png';
  const bits = Number(depth ?? (isPNG ? 8 : 32)) as BitDepth;
  if (isPNG === (bits === 32))
    throw new Error(`--depth ${bits} needs an output that ends in ${isPNG ? '.tif' : '.png'}`);
  return bits;
}

function ownOptions(options: BakeFlags): object {
  const [, ...own] = TYPES[options.type];
  const given = Object.values(TYPES).flatMap(([, ...names]) => names.filter((name) => name in options));
  const stray = given.find((name) => !(own as string[]).includes(name));
  if (stray) throw new Error(`--${stray} does not go with --type ${options.type}`);
  return Object.fromEntries(given.map((name) => [name, options[name]]));
}

function sidesFor(scene: Scene, params: Params, { size, bounds }: BakeFlags): BakeOptions {
  if (typeof size !== 'number') return { width: size[0], height: size[1] };
  const field = footprint(scene);
  const [minX, minY, maxX, maxY] = bounds ?? boundsOf(field, { params: paramsOf(field, params) });
  return maxY - minY > maxX - minX ? { height: size } : { width: size };
}
