import { create, type Font as FontFile } from 'fontkit';

/** The most bytes in a font file, and in its tables once they are unpacked. */
const MAX_BYTES = 100_000_000;

const OUTLINE_TABLES = ['glyf', 'CFF ', 'CFF2'];

const PICTURE_TABLES = ['COLR', 'SVG ', 'sbix', 'CBDT'];

/** What fontkit knows of a file's tables, and leaves out of its types. */
interface Directory {
  readonly tables: Record<string, { offset?: number; length: number; compLength?: number }>;
}

const tablesOf = (file: FontFile) => (file as FontFile & { directory: Directory }).directory.tables;

/** Runs a step of fontkit's, which reads a file only as far as it must, and meets damage with any error at all. */
export function reading<Result>(part: string, read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    throw new Error(`The font is damaged: ${part} cannot be read`, { cause });
  }
}

/** Opens a font file, and checks that it is whole. `name` picks a font of a collection. */
export function openFile(bytes: Uint8Array, name: string | undefined): FontFile {
  checkSize(bytes.length);
  const file = pick(parse(bytes), name);
  const tables = tablesOf(file);
  checkSize(Object.values(tables).reduce((sum, { length }) => sum + length, 0));
  for (const [tag, { offset = 0, length, compLength = length }] of Object.entries(tables)) {
    // WOFF2 packs all tables as one stream, which fails by itself if it is short.
    if (file.type !== 'WOFF2' && offset + compLength > bytes.length)
      throw new Error(`The font is cut short: its "${tag}" table ends past the file's ${bytes.length} bytes`);
  }
  if (!OUTLINE_TABLES.some((tag) => tag in tables))
    throw new Error('The font has no outlines. One that holds only pictures cannot be a field');
  return file;
}

/** Whether a font has glyphs in colour. Such a glyph may or may not have an outline too. */
export function hasPictures(file: FontFile): boolean {
  return PICTURE_TABLES.some((tag) => tag in tablesOf(file));
}

/** fontkit gives no outline for any glyph of a font whose palettes it can see. */
export function hidePalettes(file: FontFile): void {
  delete tablesOf(file).CPAL;
}

function checkSize(bytes: number): void {
  if (bytes > MAX_BYTES) throw new RangeError(`The font is past the limit of ${MAX_BYTES} bytes`);
}

function parse(bytes: Uint8Array): ReturnType<typeof create> {
  try {
    return create(bytes);
  } catch (cause) {
    throw new Error('This is not a whole TTF, OTF, WOFF, WOFF2 or TTC font', { cause });
  }
}

function pick(opened: ReturnType<typeof create>, name: string | undefined): FontFile {
  const fonts = reading('its list of fonts', () => (opened && 'fonts' in opened ? opened.fonts : [opened]));
  const found = name === undefined ? fonts[0] : fonts.find((font) => font?.postscriptName === name);
  if (found) return found;
  const names = fonts.map((font) => font?.postscriptName).join(', ');
  throw new Error(`The file holds no font named ${JSON.stringify(name)}. It holds ${names}`);
}
