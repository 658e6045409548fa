import { modeOf, NUMBER_ATTRIBUTES, splitNumbers, TEXT_ATTRIBUTES } from './attributes.ts';

type Read = (text: string) => unknown;

/** Gives each attribute a property of the same name. Setting one to `undefined` removes the attribute. */
export function reflectAttributes(prototype: object): void {
  const readers: [string, Read][] = [
    ...TEXT_ATTRIBUTES.map((name): [string, Read] => [name, String]),
    ...NUMBER_ATTRIBUTES.map((name): [string, Read] => [name, Number]),
    ['bounds', splitNumbers],
    ['mode', String],
  ];
  for (const [name, read] of readers) {
    Object.defineProperty(prototype, name, {
      configurable: true,
      enumerable: true,
      get(this: Element) {
        if (name === 'mode') return modeOf(this);
        const text = this.getAttribute(name);
        return text === null ? undefined : read(text);
      },
      set(this: Element, value: unknown) {
        if (value === undefined || value === null) this.removeAttribute(name);
        else this.setAttribute(name, String(value));
      },
    });
  }
}

/** A value that was set before the element was defined hides its accessor. This passes it through. */
export function adoptEarlyValues(element: object, names: readonly string[]): void {
  for (const name of names) {
    if (!Object.hasOwn(element, name)) continue;
    const value = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}
