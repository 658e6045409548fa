/** Shows a bad value briefly, for an error message. */
export function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (Array.isArray(value)) {
    return value.length > 6 || value.some(Array.isArray)
      ? `a list of ${value.length}`
      : `[${value.map(show).join(', ')}]`;
  }
  if (typeof value === 'function') return 'a function';
  if (value instanceof Promise) return 'a promise';
  if (ArrayBuffer.isView(value)) return `a ${value.constructor.name}`;
  if (typeof value !== 'object' || !value) return String(value);
  const { type } = value as { type?: unknown };
  return type === 'field' || type === 'layer' || type === 'scene' ? `a ${type}` : 'an object';
}

/** The key under which a field, a parameter or an expression says which copy of this package made it. */
export const MAKER = /* @__PURE__ */ Symbol.for('@isofield/field');

/** Stands for this copy. Two copies don't know each other's classes, but agree on the key. */
export const THIS_COPY = {};

/** The package that is installed twice, if that is why a value was not recognised. */
function duplicateBehind(value: unknown, expected: string): string | undefined {
  if (typeof value !== 'object' || !value || Object.getPrototypeOf(value) === Object.prototype)
    return undefined;
  const { type, [MAKER]: maker = THIS_COPY } = value as { type?: unknown; [MAKER]?: object };
  if (maker !== THIS_COPY) return 'field';
  return (type === 'layer' || type === 'scene') && expected.includes(`a ${type}`) ? 'scene' : undefined;
}

/** Throws the error for an argument that makes no sense. `subject` names it, as in "circle: radius". */
export function reject(subject: string, expected: string, value: unknown): never {
  const duplicate = duplicateBehind(value, expected);
  if (duplicate) {
    throw new TypeError(
      `${subject} was made by another copy of @isofield/${duplicate}. \`npm ls @isofield/${duplicate}\` shows both: install versions of the Isofield packages that share one`,
    );
  }
  throw new TypeError(`${subject} must be ${expected}, but is ${show(value)}`);
}

/** Throws unless `given` is an options object that holds only known names. */
export function checkNames(owner: string, given: unknown, known: readonly string[]): void {
  if (typeof given !== 'object' || !given || Array.isArray(given))
    reject(`${owner}: options`, 'an object', given);
  for (const name in given) {
    if (!known.includes(name)) {
      throw new TypeError(`${owner}: unknown option ${show(name)}. It takes ${known.join(', ')}`);
    }
  }
}
