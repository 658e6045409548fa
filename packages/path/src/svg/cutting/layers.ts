import { type Bounds, type Contour, type CutLayer, outline } from '@isofield/field';
import { boxOfContour, findParts, signedArea } from '@isofield/field/internal/outlines';
import { type Layer, layer } from '@isofield/scene';
import type { FitOptions } from '../../subpaths.ts';
import type { Report } from '../document/report.ts';
import { boxOf, type Item, sizeOf } from '../tree/item.ts';
import type { FromSVGOptions, SVGResult } from '../types.ts';
import { type DrawnLine, drawnLines } from './drawn-lines.ts';
import { engravedArea, isWhite, splitIntoJobs } from './jobs.ts';

/** A rectangle frames the page if it comes within this share of the page's size of each side, or goes beyond. */
const FRAME_MARGIN = 0.01;

/** A drawing as a cutter sees it: its jobs, and for a scene the layers `parts` and `lines`. */
export function readCuts(
  root: Item,
  page: Bounds | undefined,
  options: FromSVGOptions,
  fit: FitOptions,
  report: Report,
): Pick<SVGResult, 'cuts' | 'hasFrame'> & { layers: Layer[] } {
  const all = drawnLines(root, fit, report);
  if (all.length === 0) return { layers: [], cuts: [] };
  const around = page ? all.filter(({ contour }) => framesPage(contour, page)) : [];
  const couldFrame = around.length > 0 && around.length < all.length;
  const frames = new Set(couldFrame ? around.filter(({ fill }) => options.frame ?? isWhite(fill)) : []);
  // A frame is cut only if it is drawn as a line.
  const drawn = all.filter((line) => line.hasStroke || !frames.has(line));
  const maxGap = options.maxGap ?? Math.max(...sizeOf(boxOf(root, root.matrix))) / 10_000;

  function sort(lines: readonly DrawnLine[]) {
    const contoursOf = (isFrame: boolean) =>
      lines.flatMap((line) => (frames.has(line) === isFrame ? line.contour : []));
    const [parts, frame] = [false, true].map((isFrame) => findParts(contoursOf(isFrame), maxGap));
    return { contours: parts.contours, lines: [...parts.lines, ...frame.contours], loose: parts.lines };
  }

  const jobs = splitIntoJobs(drawn);
  const whole = sort(drawn);
  const cuts = jobs.map((job): CutLayer => {
    const { members, ...named } = job;
    if (job.isFilled) return { ...named, contours: engravedArea(job, drawn), lines: [] };
    const { contours, lines } = members.length === drawn.length ? whole : sort(members);
    return { ...named, contours, lines };
  });
  const layers: Layer[] = [];
  if (whole.contours.length > 0)
    layers.push(layer(outline({ contours: whole.contours }), { id: 'parts', fill: options.currentColor }));
  if (whole.loose.length > 0) {
    warnOfLines(whole.loose, report);
    const lines = outline({ contours: whole.loose.map(opened) });
    layers.push(layer(lines, { id: 'lines', stroke: { color: 'red', units: 'pixels' } }));
  }
  return { layers, cuts, ...(couldFrame && { hasFrame: frames.size > 0 }) };
}

function framesPage(contour: Contour, page: Bounds): boolean {
  const margin = FRAME_MARGIN * Math.max(...sizeOf(page));
  const box = boxOfContour(contour);
  const [width, height] = sizeOf(box);
  const covers = box.every((side, at) => (at < 2 ? side <= page[at] + margin : side >= page[at] - margin));
  return contour.closed && covers && Math.abs(signedArea(contour)) > 0.9999 * width * height;
}

function opened(line: Contour): Contour {
  return line.closed ? { ...line, points: [...line.points, line.points[0]], closed: false } : line;
}

function warnOfLines(lines: readonly Contour[], report: Report): void {
  const { points } = opened(lines[0]);
  const [from, to] = [points[0], points[points.length - 1]].map((end) =>
    end.map((own) => Number(own.toPrecision(6))).join(', '),
  );
  const count = `${lines.length} open line${lines.length > 1 ? 's' : ''}`;
  report.warn(undefined, `the layer "lines" has ${count}, such as that from (${from}) to (${to})`);
}
