import { PATTERNS, type PaintOption, type PaintOptions } from '../../paint/declarations.ts';
import { fromBase64 } from '../base64.ts';
import { isObject } from '../format.ts';
import type { FieldReader } from './fields.ts';
import type { Place } from './place.ts';
import { type Declared, readOptions } from './values.ts';

/** Reads a layer's options as the API takes them. Whatever is built from them checks them. */
export class PaintReader {
  constructor(
    private readonly fields: FieldReader,
    private readonly params: Declared,
  ) {}

  read(place: Place, options: PaintOptions): Record<string, unknown> {
    const given = Object.keys(options).filter((name) => place.at(name).value !== undefined);
    return Object.fromEntries(given.map((name) => [name, this.#readOption(place, name, options[name])]));
  }

  #readOption(owner: Place, name: string, option: PaintOption): unknown {
    const place = owner.at(name);
    const { value } = place;
    if (option.holds === 'field') return this.fields.field(place);
    if (option.holds === 'image') return readImage(place);
    if (option.holds === 'effect' && isObject(value)) {
      place.checkKeys(`The ${name}`, Object.keys(option.options));
      return this.read(place, option.options);
    }
    if (option.holds === 'fill' && isObject(value) && 'type' in value) {
      const type = option.patterns.find((known) => known === value.type);
      if (type) place.checkKeys(`A fill of type "${type}"`, ['type', ...Object.keys(PATTERNS[type])]);
      if (type) return { type, ...this.read(place, PATTERNS[type]) };
    }
    return readOptions(owner, [name], this.params)[name];
  }
}

function readImage(place: Place): unknown {
  const { width, height, data } = place.object('{ "width": …, "height": …, "data": … }');
  place.checkKeys('An image', ['width', 'height', 'data']);
  const bytes = typeof data === 'string' && fromBase64(data);
  return { width, height, data: bytes || place.at('data').expected('RGBA bytes in base64') };
}
