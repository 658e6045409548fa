import type { Color } from '@isofield/field';
import { checkNames, reject, show } from '@isofield/field/internal/checks';
import {
  type Argument,
  compileVarying,
  isParam,
  type ParamSet,
  spatialOf,
  varies,
} from '@isofield/field/internal/graph';
import { optionArguments, toArgument, withParamsIn } from '@isofield/field/internal/options';
import { type Body, toNode } from '@isofield/field/internal/tree';
import { colorArguments, copyColor } from '../color.ts';
import { copyImage } from '../textures/image.ts';
import { sourceKind } from '../textures/sources.ts';
import { isTexture } from '../textures/texture.ts';
import { MAX_STOPS, PATTERNS, type PaintOption, type PaintOptions, SHARE } from './declarations.ts';
import { isPattern } from './fills.ts';

type Given = Readonly<Record<string, unknown>>;

/** Checks paint against its declarations and copies it, gathering its parameters on the way. */
export class PaintChecker {
  /** The fields whose values the paint follows. Undefined if nothing varies across the picture at all. */
  fieldsRead: Set<Body> | undefined;

  /** `toLayer` checks an option that holds a drawing. */
  constructor(
    public paramSet: ParamSet,
    private readonly toLayer?: (subject: string, drawing: unknown) => { readonly paramSet: ParamSet },
  ) {}

  /** `prefix` goes before an option's name in errors. `others` are names that are passed over. */
  copyOptions(prefix: string, options: PaintOptions, given: unknown, others: string[] = []): Given {
    checkNames(prefix.replace(/(: |\.)$/, ''), given, [...others, ...Object.keys(options)]);
    const copy: Record<string, unknown> = {};
    for (const name in options) {
      const value = (given as Given)[name];
      if (value !== undefined || !options[name].optional)
        copy[name] = this.#copy(prefix + name, options[name], value, copy);
    }
    return Object.freeze(copy);
  }

  #copy(subject: string, option: PaintOption, value: unknown, earlier: Given): unknown {
    switch (option.holds) {
      case 'text':
        return typeof value === 'string' ? value : reject(subject, 'a string', value);
      case 'field':
        this.paramSet = this.paramSet.merge(toNode(subject, value).paramSet);
        return value;
      case 'drawing': {
        const layer = this.toLayer?.(subject, value);
        if (layer) this.paramSet = this.paramSet.merge(layer.paramSet);
        return layer;
      }
      case 'effect': {
        const { options, many } = option;
        if (!many || !Array.isArray(value)) return this.#copyEffect(subject, options, value);
        if (value.length > many) reject(subject, `a list of at most ${many}`, value);
        return Object.freeze(
          Array.from(value, (one, at) => this.#copyEffect(`${subject}[${at}]`, options, one)),
        );
      }
      case 'fill': {
        if (!isPattern(value)) return this.#copyColor(subject, option, value);
        const { type } = value;
        if (!option.patterns.includes(type))
          reject(`${subject}.type`, option.patterns.map(show).join(' or '), type);
        return Object.freeze({ type, ...this.copyOptions(`${subject}.`, PATTERNS[type], value, ['type']) });
      }
      case 'color':
        return this.#copyColor(subject, option, value);
      case 'colors':
        if (!Array.isArray(value) || value.length < 2 || value.length > MAX_STOPS)
          reject(subject, `a list of 2 to ${MAX_STOPS} colours`, value);
        return Object.freeze(
          Array.from(value, (color, at) => this.#copyColor(`${subject}[${at}]`, option, color)),
        );
      case 'stops': {
        const { length } = earlier.colors as Color[];
        if (!Array.isArray(value) || value.length !== length)
          reject(subject, `${length} numbers, one for each colour`, value);
        for (let at = 0; at < length; at++) toArgument(`${subject}[${at}]`, SHARE, value[at]);
        return this.#copyNumbers(value);
      }
      case 'image':
        return this.#copyImage(subject, value);
      default:
        this.#notePlace(subject, optionArguments(subject, option, value));
        return this.#copyNumbers(value);
    }
  }

  #copyEffect(subject: string, options: PaintOptions, value: unknown): Given {
    if (typeof value !== 'object' || !value || Array.isArray(value))
      reject(subject, `an object with any of ${Object.keys(options).join(', ')}`, value);
    return this.copyOptions(`${subject}.`, options, value);
  }

  #copyColor(subject: string, option: PaintOption, color: unknown): Color {
    this.#notePlace(subject, colorArguments(subject, color as Color, option.varies));
    this.paramSet = withParamsIn(color, this.paramSet);
    return copyColor(color as Color);
  }

  #copyImage(subject: string, image: unknown): unknown {
    if (isTexture(image)) {
      this.paramSet = this.paramSet.with(image);
      return image;
    }
    const kind = sourceKind(image);
    if (isParam(image) || (kind && kind !== 'bytes'))
      reject(
        subject,
        '{ data, width, height }, or a texture(name) to which you supply any other image',
        image,
      );
    return copyImage(subject, image);
  }

  #notePlace(subject: string, numbers: readonly Argument[]): void {
    if (!numbers.some(varies)) return;
    for (const place of numbers.map(spatialOf)) if (place?.readsCell) place.refuseCell(subject);
    this.fieldsRead = new Set([...(this.fieldsRead ?? []), ...compileVarying(numbers).fields]);
  }

  #copyNumbers(value: unknown): unknown {
    this.paramSet = withParamsIn(value, this.paramSet);
    return Array.isArray(value) ? Object.freeze([...value]) : value;
  }
}
