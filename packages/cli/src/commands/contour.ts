import { extname } from 'node:path';
import { toDXF, toolpaths, toSTL, toSVG } from '@isofield/contour';
import { type Bounds, bounds as boundsOf, type CutLayer } from '@isofield/field';
import { boxOfContour } from '@isofield/field/internal/outlines';
import { footprint } from '@isofield/scene';
import { listOf, paramsOf, placedLayers, toScene } from '@isofield/scene/internal/drawings';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { type Length, parseLength, parseUnit, toUnits } from '../arguments/lengths.ts';
import { parseBounds, parseNumber } from '../arguments/numbers.ts';
import { readSettings, setOption } from '../arguments/params.ts';
import { isHairlines } from '../drawing/hairlines.ts';
import { summarize, warnOfLosses } from '../io/cut-report.ts';
import { say } from '../io/messages.ts';
import { prepareOutput, protectInputs, writeOutput } from '../io/output.ts';
import { addShapeOptions, readShape, type ShapeOptions } from '../io/shape.ts';

const FORMATS = ['svg', 'dxf', 'stl'];
/** The default tolerance is this many millimetres, within these shares of the drawing's longer side. */
const [TOLERANCE, LEAST_SHARE, MOST_SHARE] = [0.01, 1e-6, 1e-3];

interface ContourOptions extends ShapeOptions {
  readonly output: string;
  readonly format?: string;
  readonly offset?: Length;
  readonly tolerance?: Length;
  readonly height?: Length;
  readonly level?: number;
  readonly bounds?: Bounds;
  readonly layers?: boolean;
  readonly cut?: string[];
  readonly set?: string[];
}

const EXAMPLES = `
A length is in the scene's units, or ends in mm, cm, m, in, pt or px.

Examples:
  isofield contour scene.json -o out.svg
  isofield contour part.svg -o part.dxf --ignore-paint --offset 0.1mm
  isofield contour name.svg -o name.stl --height 3mm
  isofield contour scene.json -o out.dxf --unit in --tolerance 0.001in`;

export function addContour(program: Command): void {
  const command = program
    .command('contour')
    .description("write a scene's outline as lines and arcs to SVG or DXF, or raised to STL")
    .argument('<scene>', 'a scene, SVG, PNG, JPEG or WebP file, or - for standard input')
    .requiredOption('-o, --output <file>', 'the .svg, .dxf or .stl to write, or - for standard output')
    .addOption(new Option('--format <name>', "what to write (default: by the file's name)").choices(FORMATS))
    .option('--offset <length>', 'grow the shape by this, as by half a kerf; negative shrinks', parseLength)
    .option('--height <length>', 'how thick an STL is', parsePositive)
    .option(
      '--tolerance <length>',
      "the most that the outline may be off (default: 0.01mm, or 0.1 of a picture's pixel)",
      parsePositive,
    )
    .option('--level <value>', 'the value to follow (default: 0, the edge)', parseNumber)
    .option('--bounds <box>', 'keep only what lies within minX,minY,maxX,maxY', parseBounds)
    .option('--unit <length>', "the real size of one unit (default: the file's own, or 1mm)", parseUnit)
    .option('--layers', "keep a scene's layers apart (default: if one is named cut, score or engrave)")
    .option('--no-layers', 'join them into one outline')
    .option(
      '--cut <layer>',
      'the name or colour of a layer that cuts through; repeatable',
      (name, all: string[] = []) => [...all, name],
    )
    .addOption(setOption())
    .option('-q, --quiet', 'show no summary')
    .addHelpText('after', EXAMPLES)
    .action(writeContours);
  addShapeOptions(command);
}

function parsePositive(text: string): Length {
  const length = parseLength(text);
  if (length.amount <= 0) throw new InvalidArgumentError('Expected a length above 0.');
  return length;
}

async function writeContours(path: string, options: ContourOptions): Promise<void> {
  const { output, level = 0, bounds, height } = options;
  const format = formatFor(options);
  if (format === 'stl' && !height) throw new Error('an STL needs its thickness, as in --height 3mm');
  if (format !== 'stl' && height) throw new Error('--height is only for an STL');
  await protectInputs([path], [output]);
  const input = await readShape(path, options);
  if (options.layers && input.picture)
    throw new Error(
      "--layers is for scenes. An SVG file's layers and colours stay apart with --ignore-paint",
    );
  const mmPerUnit = options.unit ?? input.mmPerUnit ?? 1;
  const params = readSettings(input.shape, options.set);
  const field = footprint(input.shape);
  const extent = bounds ?? boundsOf(field, { level, params: paramsOf(field, params) });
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

  if (input.mayHaveHairlines && isHairlines(input.scene, size, mmPerUnit, tolerance))
    say(
      'warning: the drawing is outlined in hairlines, and both sides of each are traced. To cut along them, give --ignore-paint',
    );
  // Lines have no inside to take a level of, or to keep part of. With those flags, a cutter's file is its parts.
  const drawn = level === 0 && !bounds ? input.cuts : undefined;
  const isClosed = format === 'stl';
  const paths = toolpaths(drawn ?? input.shape, {
    tolerance: isClosed ? tolerance / 2 : tolerance,
    ...{ offset, level, params, layers: options.layers, cut: options.cut },
    ...(bounds && { bounds, closes: isClosed }),
  });
  const layers = isClosed ? paths.cut.map((layer) => ({ ...layer, lines: [] })) : paths.layers;
  const contours = layers.flatMap((layer) => [...layer.contours, ...(layer.lines ?? [])]);
  if (contours.length === 0) throw new Error(`there is no outline to write: ${whyEmpty(offset, options)}`);
  const isApart = drawn !== undefined || paths.layers.some(({ lines }) => lines);
  if (
    !isApart &&
    placedLayers(toScene(input.scene)).some(({ layer }) => listOf(layer.options.stroke).length > 0)
  )
    say("warning: a layer's stroke is paint, and no part of the outline. To cut one, use ring");
  if (isClosed && paths.cut.some(({ lines = [] }) => lines.length > 0))
    say('warning: slits and other lines of no width are left out of an STL');
  warnOfLosses(paths.losses, mmPerUnit);

  const page = { mmPerUnit, bounds: bounds ?? pageFor(input.bounds, layers) };
  const write = format === 'dxf' ? toDXF : toSVG;
  await writeOutput(
    output,
    height
      ? toSTL(contours, {
          height: mmPerUnit * toUnits(height, mmPerUnit),
          mmPerUnit,
          tolerance: tolerance / 2,
        })
      : write(isApart ? layers : contours, page),
  );
  if (options.quiet) return;
  if (paths.layers.length > 1 && (offset !== 0 || isClosed) && !options.cut) {
    const names = paths.cut.map(({ name }) => name).join(', ') || 'no layer';
    say(
      `what cuts through is ${names}, and only that is ${isClosed ? 'raised' : 'offset'} (--cut picks others)`,
    );
  }
  if (output !== '-') say(`wrote ${output} (${summarize(layers, tolerance * mmPerUnit)})`);
}

function formatFor({ output, format }: ContourOptions): string {
  const named = FORMATS.find((name) => extname(output).toLowerCase() === `.${name}`);
  const chosen = format ?? named;
  if (!chosen) throw new Error('the output must end in .svg, .dxf or .stl, or give --format');
  if (named && named !== chosen) throw new Error(`--format ${format} does not go with the name ${output}`);
  return chosen;
}

/** The input's own page, if all paths are on it. */
function pageFor(page: Bounds | undefined, layers: readonly CutLayer[]): Bounds | undefined {
  const boxes = layers.flatMap(({ contours, lines = [] }) => [...contours, ...lines].map(boxOfContour));
  const margin = page ? 1e-9 * (page[2] - page[0]) : 0;
  return page?.every((side, at) =>
    boxes.every((box) => (at < 2 ? box[at] - side : side - box[at]) >= -margin),
  )
    ? page
    : undefined;
}

function whyEmpty(offset: number, { bounds }: ContourOptions): string {
  if (bounds) return 'none lies within the bounds';
  return offset < 0 ? 'the offset leaves nothing' : 'nothing in the scene has an area at this level';
}
