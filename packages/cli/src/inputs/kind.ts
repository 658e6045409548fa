import type { Bounds, CutLayer, GridOptions } from '@isofield/field';
import type { Picture } from '@isofield/path';
import type { FromBitmapOptions } from '@isofield/raster';
import type { Scene } from '@isofield/scene';
import type { TextOptions } from '@isofield/text';
import type { Option } from 'commander';

/** What a command works on. */
export interface Input {
  readonly scene: Scene;
  /** The page or picture that it came on. */
  readonly bounds?: Bounds;
  /** The size of a unit, if the file tells it. */
  readonly mmPerUnit?: number;
  /** How well the file tells where its edges are, in units. To follow them more closely only traces noise. */
  readonly accuracy?: number;
  /** Whether its shapes may be strokes that were meant as edges. */
  readonly mayHaveHairlines?: boolean;
  /** The artwork, if its shape is its ink and not all of its layers. */
  readonly picture?: Picture;
  /** For a file that is read as a cutter would, its lines. */
  readonly cuts?: readonly CutLayer[];
  /** What the file leaves open, and was chosen for it, in words. */
  readonly assumed?: { readonly unit?: string; readonly inside?: string };
  /** What was left out or approximated. */
  readonly warnings?: readonly string[];
}

/** The options of text as input. */
export interface TextInputOptions
  extends Pick<TextOptions, 'maxWidth' | 'align' | 'letterSpacing' | 'lineHeight'> {
  readonly text?: string;
  readonly font?: string;
  readonly fallbackFont?: string[];
  readonly fontSize?: number;
  readonly axis?: string[];
}

/** The options of every kind of input. */
export interface InputOptions extends TextInputOptions {
  readonly insidePixels?: FromBitmapOptions['inside'];
  readonly threshold?: number;
  readonly textureRange?: number;
  readonly textureChannel?: GridOptions['channel'];
  readonly ignorePaint?: boolean;
  readonly currentColor?: string;
  readonly svgFont?: string[];
  readonly maxGap?: number;
  readonly frame?: boolean;
}

/** One kind of file that every command reads. */
export interface InputKind {
  /** As in "SVG files". */
  readonly name: string;
  /** Whether a file is of this kind, by its name or its first bytes. A pipe has only those. */
  knows(path: string, bytes: Buffer): boolean;
  /** The options that are for this kind alone. They have no defaults. */
  options(): Option[];
  read(bytes: Buffer, options: InputOptions): Promise<Input>;
}
