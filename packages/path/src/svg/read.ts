import type { Bounds } from '@isofield/field';
import { checkNames, checkNumber, checkPositive, limitWork, reject } from '@isofield/field/internal/checks';
import { enclose, isEmpty, NOWHERE } from '@isofield/field/internal/geometry';
import { type Scene, scene } from '@isofield/scene';
import { paintBounds, parseColor } from '@isofield/scene/internal/drawings';
import { readCuts } from './cutting/layers.ts';
import { MAX_NESTING } from './document/limits.ts';
import { Report, refuse } from './document/report.ts';
import { type File, loadFile } from './images/load.ts';
import { toLayers } from './paint/layers.ts';
import { Painter } from './paint/painter.ts';
import { TreeBuilder } from './tree/builder.ts';
import { sizeOf } from './tree/item.ts';
import { DEFAULT_PAGE } from './tree/page.ts';
import type { FromSVGOptions, SVGResult } from './types.ts';

/** The comment with which Illustrator signs a file. Its pixels are points. */
const ILLUSTRATOR = /<!--[^<>]{0,40}Adobe Illustrator/;

export async function readSVG(text: string, options: FromSVGOptions): Promise<SVGResult> {
  if (typeof text !== 'string') reject('fromSVG: the first argument', 'the text of an SVG file', text);
  checkOptions(options);
  try {
    const file = await loadFile(
      text,
      new Report(text),
      options.ignorePaint ? 'images are left out' : undefined,
    );
    return limitWork('fromSVG', text.length, () => read(text, file, options));
  } catch (error) {
    // The parsers of XML and CSS recurse, and nesting far past the limit runs their stack out before it is counted.
    if (/Maximum call stack size|too much recursion/.test(String(error)))
      refuse(MAX_NESTING, 'levels of nesting');
    throw error;
  }
}

function read(text: string, file: File, options: FromSVGOptions): SVGResult {
  const { document, report } = file;
  const builder = new TreeBuilder(file, options.fonts ?? [], options.currentColor);
  const { page } = builder;
  const tree = builder.buildRoot(page.viewBox ?? DEFAULT_PAGE, page.stretch);
  const [viewBox, viewport] = [page.viewBox, page.viewport].map(
    (box): Bounds | undefined => box && [box[0], box[1] * page.stretch, box[2], box[3] * page.stretch],
  );
  const fit = { tolerance: options.tolerance, pageSize: viewBox && Math.max(...sizeOf(viewBox)) };
  const { drawing, ...forCutter } = report.within(document.root, () => {
    if (options.ignorePaint) {
      const { layers, ...cuts } = readCuts(tree, viewBox, options, fit, report);
      return { drawing: scene(layers), ...cuts };
    }
    const layers = toLayers(new Painter(builder, 1 / page.pixelsPerUnit, fit).paint(tree), report);
    return { drawing: scene(layers, { background: tree.style['background-color'] || undefined }) };
  });
  const box = viewBox ?? pageAround(drawing);
  const pixelsPerInch = !page.hasRealSize && ILLUSTRATOR.test(text) ? 72 : 96;
  return {
    scene: drawing,
    viewBox: box,
    viewport: viewport ?? box,
    mmPerUnit: page.pixelsPerUnit * (25.4 / pixelsPerInch),
    ...(!page.hasRealSize && { pixelsPerInch }),
    ...forCutter,
    warnings: report.listWarnings(),
  };
}

function checkOptions(options: FromSVGOptions): void {
  checkNames('fromSVG', options, ['currentColor', 'fonts', 'tolerance', 'ignorePaint', 'maxGap', 'frame']);
  const { currentColor, fonts = [], tolerance, ignorePaint = false, maxGap } = options;
  if (currentColor !== undefined) parseColor('fromSVG: currentColor', currentColor);
  if (!Array.isArray(fonts) || !fonts.every((font) => typeof font?.shape === 'function'))
    reject('fromSVG: fonts', 'a list of fonts from loadFont', fonts);
  if (tolerance !== undefined) checkPositive('fromSVG: tolerance', tolerance);
  if (typeof ignorePaint !== 'boolean') reject('fromSVG: ignorePaint', 'true or false', ignorePaint);
  if (maxGap === undefined) return;
  checkNumber('fromSVG: maxGap', { min: 0 }, maxGap);
  if (!ignorePaint) throw new TypeError('fromSVG: maxGap needs ignorePaint');
}

/** The page of a file that states none. */
function pageAround({ layers }: Scene): Bounds {
  const box = layers.map((layer) => paintBounds(layer, {})).reduce(enclose, NOWHERE);
  return isEmpty(box) || box[0] === box[2] || box[1] === box[3] ? DEFAULT_PAGE : box;
}
