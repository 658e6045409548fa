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

/** Throws the error for an argument that makes no sense. `subject` names it, as in "circle: radius". */
export function reject(subject: string, expected: string, value: unknown): never {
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
