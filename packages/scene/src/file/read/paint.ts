import { PATTERNS, type PaintOption, type PaintOptions } from '../../paint/declarations.ts';
import { FIRST_BLEND_MODES, isList, isObject } from '../format.ts';
import { fitsFirstVersion, readImage } from '../images.ts';
import type { Place } from './place.ts';
import { needVersion2, type Scope } from './scope.ts';
import { isInputUse } from './uses.ts';

/** Reads the options of a layer or a group as the API takes them. Whatever is built from them checks them. */
export class PaintReader {
  constructor(
    private readonly scope: Scope,
    private readonly readLayer: (place: Place) => unknown,
  ) {}

  read(place: Place, options: PaintOptions): Record<string, unknown> {
    const given = Object.keys(options).filter((name) => place.at(name).value !== undefined);
    return Object.fromEntries(given.map((name) => [name, this.#readOption(place, name, options[name])]));
  }

  #readOption(owner: Place, name: string, option: PaintOption): unknown {
    const { scope } = this;
    const place = owner.at(name);
    const { value } = place;
    if (option.holds === 'field') return scope.field(place);
    if (option.holds === 'drawing') return this.readLayer(place);
    if (option.holds === 'image') return this.#readImage(place);
    if (option.holds === 'effect') {
      if (name === 'backdrop') needVersion2(scope, place, 'makes the layer glass');
      if (!option.many || !isList(value) || !value.every(isObject))
        return this.#readEffect(place, name, option.options);
      needVersion2(scope, place, 'is a list of effects');
      return place.items('a list').map((item) => this.#readEffect(item, name, option.options));
    }
    if (option.holds === 'fill' && !this.#isUse(place)) {
      const type = option.patterns.find((known) => known === place.at('type').value);
      if (type) place.checkKeys(`A fill of type "${type}"`, ['type', ...Object.keys(PATTERNS[type])]);
      if (type) return { type, ...this.read(place, PATTERNS[type]) };
    }
    const mode = name === 'blendMode' && !option.holds && option.choices?.find((known) => known === value);
    if (mode && !FIRST_BLEND_MODES.includes(mode)) needVersion2(scope, place, `is "${mode}"`);
    return scope.value(place);
  }

  #readImage(place: Place): unknown {
    if (place.at('param').value !== undefined || isInputUse(place)) return this.scope.value(place);
    const image = readImage(place);
    const isWhole =
      [image.width, image.height].every(Number.isInteger) &&
      image.data.length === 4 * image.width * image.height;
    if (isWhole && !fitsFirstVersion(image))
      needVersion2(this.scope, place, 'has more pixels than 2048 × 2048');
    return image;
  }

  #readEffect(place: Place, name: string, options: PaintOptions): unknown {
    if (!isObject(place.value)) return this.scope.value(place);
    place.checkKeys(`The ${name}`, Object.keys(options));
    return this.read(place, options);
  }

  /** A component may have the name of a fill. Then their keys tell the two apart. */
  #isUse({ value }: Place): boolean {
    if (!isObject(value) || typeof value.type !== 'string') return false;
    const component = this.scope.components.at(value.type);
    const isInput = (key: string) => key === 'type' || component.at('inputs').at(key).value !== undefined;
    return component.value !== undefined && Object.keys(value).every(isInput);
  }
}
