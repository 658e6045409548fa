import type { FromSVGOptions, SVGResult } from './types.ts';

/**
 * Reads the text of an SVG file. It fetches nothing and runs nothing that the file names. A broken element gives a
 * warning, broken XML a `SyntaxError`, and a file past a limit a `RangeError`.
 *
 * @example const { scene, viewBox } = await fromSVG(text, { currentColor: 'teal' });
 */
export async function fromSVG(text: string, options: FromSVGOptions = {}): Promise<SVGResult> {
  // On demand, so that those who only read path data load no XML or CSS parser.
  const { readSVG } = await import('./read.ts');
  return readSVG(text, options);
}
