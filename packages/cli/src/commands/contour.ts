import { extname } from 'node:path';
import { toDXF, toSVG } from '@isofield/contour';
import { type Bounds, bounds as boundsOf, type Contour } from '@isofield/field';
import { footprint } from '@isofield/scene';
import { paramsOf } from '@isofield/scene/internal';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { type Length, MILLIMETRES, parseLength, parseUnit, toUnits } from '../arguments/lengths.ts';
import { parseBounds, parseNumber } from '../arguments/numbers.ts';
import { readSettings, setOption } from '../arguments/params.ts';
import { isHairlines } from '../drawing/hairlines.ts';
import { traceOffset } from '../drawing/offset.ts';
import type { InputOptions } from '../inputs/kind.ts';
import { addInputOptions, readInput } from '../io/input.ts';
import { counted, say } from '../io/messages.ts';
import { prepareOutput, protectInputs, writeOutput } from '../io/output.ts';

const FORMATS = ['svg', 'dxf'];
/** The default tolerance is this many millimetres, within these shares of the drawing's longer side. */
const [TOLERANCE, LEAST_SHARE, MOST_SHARE] = [0.01, 1e-6, 1e-3];

interface ContourOptions extends InputOptions {
  readonly output: string;
  readonly format?: string;
  readonly offset?: Length;
  readonly tolerance?: Length;
  readonly level?: number;
  readonly bounds?: Bounds;
  readonly unit?: number;
  readonly set?: string[];
  readonly quiet?: boolean;
}

const EXAMPLES = `
A length is in the scene's units, or ends in mm, cm, m, in, pt or px.

Examples:
  isofield contour scene.json -o out.svg
  isofield contour part.svg -o part.dxf --offset 0.1mm
  isofield contour scene.json -o out.dxf --unit in --tolerance 0.001in`;

export function addContour(program: Command): void {
  const command = program
    .command('contour')
    .description("write a scene's outline as lines and arcs, to SVG or DXF")
    .argument('<scene>', 'a scene, SVG or PNG file, or - for standard input')
    .requiredOption('-o, --output <file>', 'the .svg or .dxf to write, or - for standard output')
    .addOption(new Option('--format <name>', "what to write (default: by the file's name)").choices(FORMATS))
    .option('--offset <length>', 'grow the shape by this, as by half a kerf; negative shrinks', parseLength)
    .option(
      '--tolerance <length>',
      "the most that the outline may be off (default: 0.01mm, or 0.1 of a PNG's pixel)",
      parseTolerance,
    )
    .option('--level <value>', 'the value to follow (default: 0, the edge)', parseNumber)
    .option('--bounds <box>', 'keep only what lies within minX,minY,maxX,maxY', parseBounds)
    .option('--unit <length>', "the real size of one unit (default: an SVG file's own, or 1mm)", parseUnit)
    .addOption(setOption())
    .option('-q, --quiet', 'show no summary')
    .addHelpText('after', EXAMPLES)
    .action(writeContours);
  addInputOptions(command);
}

function parseTolerance(text: string): Length {
  const length = parseLength(text);
  if (length.amount <= 0) throw new InvalidArgumentError('Expected a length above 0.');
  return length;
}

async function writeContours(path: string, options: ContourOptions): Promise<void> {
  const { output, level = 0, bounds } = options;
  const format = formatFor(options);
  await protectInputs([path], [output]);
  const input = await readInput(path, options);
  const mmPerUnit = options.unit ?? input.mmPerUnit ?? 1;
  const field = footprint(input.scene);
  const params = paramsOf(field, readSettings(input.scene, options.set));
  const extent = bounds ?? boundsOf(field, { level, params });
  const size = Math.max(extent[2] - extent[0], extent[3] - extent[1]);
  if (size === Infinity) throw new Error('the scene is endless, so give --bounds minX,minY,maxX,maxY');
  const usual = Math.max(
    input.accuracy ?? 0,
    LEAST_SHARE * size,
    Math.min(TOLERANCE / mmPerUnit, size > 0 ? MOST_SHARE * size : Infinity),
  );
  const tolerance = options.tolerance ? toUnits(options.tolerance, mmPerUnit) : usual;
  const offset = options.offset ? toUnits(options.offset, mmPerUnit) : 0;
  await prepareOutput(output);

  if (input.mayHaveHairlines && isHairlines(input.scene, mmPerUnit, tolerance))
    say(
      'warning: the drawing is only hairlines, and both sides of each are traced. To cut along them, give --ignore-paint',
    );
  const contours = traceOffset(field, offset, { tolerance, level, bounds, params });
  if (contours.length === 0) throw new Error(`there is no outline to write: ${whyEmpty(offset, options)}`);
  if (input.scene.layers.some(({ stroke }) => stroke))
    say("warning: a layer's stroke is paint, and no part of the outline. To cut one, use ring");
  const page = bounds ?? pageFor(input.bounds, extent, offset);
  await writeOutput(
    output,
    format === 'dxf' ? toDXF(contours, { mmPerUnit }) : toSVG(contours, { mmPerUnit, bounds: page }),
  );
  if (options.quiet) return;
  if (output !== '-') say(`wrote ${output} (${summarize(contours, tolerance * mmPerUnit)})`);
  if (options.unit === undefined && mmPerUnit === MILLIMETRES.px)
    say("a unit is taken as 1/96 inch, as in CSS. For Illustrator's 1/72 inch, give --unit pt");
}

function formatFor({ output, format }: ContourOptions): string {
  const named = FORMATS.find((name) => extname(output).toLowerCase() === `.${name}`);
  const chosen = format ?? named;
  if (!chosen) throw new Error('the output must end in .svg or .dxf, or give --format');
  if (named && named !== chosen) throw new Error(`--format ${format} does not go with the name ${output}`);
  return chosen;
}

/** The input's own page, if the outline is sure to be on it. */
function pageFor(page: Bounds | undefined, extent: Bounds, offset: number): Bounds | undefined {
  const isWithin = (side: number, index: number) =>
    index < 2 ? extent[index] - offset >= side : extent[index] + offset <= side;
  return page?.every(isWithin) ? page : undefined;
}

function whyEmpty(offset: number, { bounds }: ContourOptions): string {
  if (bounds) return 'none lies within the bounds';
  return offset < 0 ? 'the offset leaves nothing' : 'nothing in the scene has an area at this level';
}

function summarize(contours: readonly Contour[], tolerance: number): string {
  const bulges = contours.flatMap((one) => one.bulges ?? []);
  const arcs = bulges.filter(Boolean).length;
  const open = contours.filter(({ closed }) => !closed).length;
  const counts = { loop: contours.length - open, 'open curve': open, line: bulges.length - arcs, arc: arcs };
  const parts = Object.entries(counts).flatMap(([name, count]) => (count > 0 ? counted(count, name) : []));
  return `${parts.join(', ')}, within ${Number(tolerance.toPrecision(3))} mm`;
}
