import { extname } from 'node:path';
import type { Bounds } from '@isofield/field';
import { VIEW_MODES } from '@isofield/visualizer';
import { type Command, Option } from 'commander';
import { encode } from 'fast-png';
import { listFrames, placesNumber } from '../arguments/frames.ts';
import { countUpTo, parseBounds, parseNumber, parseSize, type Size } from '../arguments/numbers.ts';
import { readSettings, repeatable, setOption } from '../arguments/params.ts';
import { listTextureFiles, readTextures, textureOption } from '../arguments/textures.ts';
import { BACKENDS } from '../drawing/choose.ts';
import { type ModeOptions, marginFor, openView } from '../drawing/modes.ts';
import { fitBounds, viewportOn } from '../drawing/view.ts';
import type { InputOptions } from '../inputs/kind.ts';
import { addInputOptions, readInput } from '../io/input.ts';
import { say } from '../io/messages.ts';
import { prepareOutput, protectInputs, writeOutput } from '../io/output.ts';
import { Progress } from '../io/progress.ts';
import { FRAME, protectSideFiles } from '../io/side-files.ts';

const MAX_FRAMES = 10_000;

interface RenderOptions extends ModeOptions, InputOptions {
  readonly output: string;
  readonly size: Size;
  readonly bounds?: Bounds;
  readonly set?: string[];
  readonly texture?: string[];
  readonly frames?: number;
  readonly sweep?: string[];
  readonly quiet?: boolean;
}

const EXAMPLES = `
Examples:
  isofield render scene.json -o out.png
  isofield render scene.json -o out.png --size 1920x1080 --bounds -160,-90,160,90
  isofield render scene.json -o out.png --set blend=40 --set at=10,-5 --mode distance
  isofield render scene.json -o out.png --mode isolines --spacing 10
  isofield render scene.json -o frames/melt.png --frames 30 --sweep blend=0:80
  isofield render card.json -o out.png --texture photo=beach.jpg
  isofield render logo.svg -o logo.png --mode distance
  cat scene.json | isofield render - -o - > out.png`;

export function addRender(program: Command): void {
  const command = program
    .command('render')
    .description('draw a scene to a PNG')
    .argument('<scene>', 'a scene, SVG, PNG, JPEG or WebP file, or - for standard input')
    .requiredOption('-o, --output <file>', 'the PNG to write, or - for standard output')
    .option('--size <pixels>', 'the longer side, or width and height as in 800x600', parseSize, 1024)
    .option('--bounds <box>', 'what to show, as minX,minY,maxX,maxY (default: its page, or all)', parseBounds)
    .addOption(setOption())
    .addOption(textureOption())
    .addOption(new Option('--mode <mode>', 'what to draw').choices(VIEW_MODES).default('color'))
    .option('--spacing <value>', 'from one band or isoline to the next', parseNumber)
    .option('--range <value>', "how far a mode's colours reach", parseNumber)
    .option('--inside <color>', "the distance view's colour for negative values")
    .option('--outside <color>', "the distance view's colour for positive values")
    .option('--no-color-bar', 'leave out the colour bar')
    .addOption(new Option('--backend <name>', 'what to draw with').choices(BACKENDS).default('auto'))
    .option('--frames <count>', 'sweep parameters into this many numbered files', countUpTo(MAX_FRAMES))
    .addOption(
      repeatable('--sweep <name=from:to>', 'a parameter for --frames; a bare name runs from min to max'),
    )
    .option('-q, --quiet', 'show no progress and no summary')
    .addHelpText('after', EXAMPLES)
    .action(render);
  addInputOptions(command);
}

async function render(path: string, options: RenderOptions): Promise<void> {
  checkOutputName(options.output);
  const { scene, bounds } = await readInput(path, options);
  const files = listTextureFiles(scene, options.texture);
  const fixed = { ...readSettings(scene, options.set), ...(await readTextures(scene, files)) };
  const frames = listFrames(scene, fixed, options);
  const paths = frames.map((frame) => frame.path);
  await protectInputs([path, ...files.values()], paths);
  const text = options.frames === undefined ? undefined : FRAME.text;
  if (text && !placesNumber(options.output))
    await protectSideFiles(paths, FRAME, 'name the files yourself, with %04d for the number');
  const states = frames.map(({ params }) => params);
  const viewport = viewportOn(
    options.bounds ?? bounds ?? fitBounds(scene, states, marginFor(options.mode), options.size),
    options.size,
  );

  const view = await openView(scene, options);
  const progress = options.quiet ? undefined : new Progress('Rendering');
  let key: string | undefined;
  try {
    for (const [index, frame] of frames.entries()) {
      await prepareOutput(frame.path);
      const report = (share: number) => progress?.report((index + share) / frames.length);
      const { data, width, height, legend } = await view.draw({ ...viewport, params: frame.params }, report);
      await writeOutput(frame.path, encode({ data, width, height, text }));
      if (legend && frames.length === 1) key = `${legend.title}: ${legend.caption}`;
      report(1);
    }
  } finally {
    progress?.end();
    view.close();
  }
  if (options.quiet || options.output === '-') return;
  const written = frames.length > 1 ? `${paths[0]} to ${paths.at(-1)}` : paths[0];
  say(`wrote ${written} (${viewport.width} × ${viewport.height}, on the ${view.name.toUpperCase()})`);
  if (key) say(key);
}

function checkOutputName(output: string): void {
  if (output === '-' && process.stdout.isTTY)
    throw new Error('-o - writes a PNG: send it to a file or a pipe');
  if (!/^(\.png)?$/i.test(extname(output)) || !output)
    throw new Error(`-o ${output}: the name must end in .png`);
}
