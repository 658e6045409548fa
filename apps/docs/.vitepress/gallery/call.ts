// A field written down as calls, so that the picture and the code under it come from one description.
import type { Field } from '@isofield/field';
import * as library from '@isofield/field';

const LINE_WIDTH = 76;

/** A call of one of the functions of `@isofield/field`. */
export class Call {
  readonly args: readonly unknown[];

  constructor(
    readonly name: string,
    ...args: unknown[]
  ) {
    this.args = args;
  }
}

export function build({ name, args }: Call): Field {
  const built = (value: unknown): unknown =>
    value instanceof Call ? build(value) : Array.isArray(value) ? value.map(built) : value;
  return Reflect.get(library, name)(...args.map(built));
}

/** A module that builds the field. */
export function toTypeScript(call: Call): string {
  const names = new Set<string>();

  function list(open: string, items: string[], close: string): string {
    const line = open + items.join(', ') + close;
    if (line.length <= LINE_WIDTH && !line.includes('\n')) return line;
    const rows = items.map((item) => `  ${item.replaceAll('\n', '\n  ')},\n`);
    return `${open.trim()}\n${rows.join('')}${close.trim()}`;
  }

  function print(value: unknown): string {
    if (value instanceof Call) {
      names.add(value.name);
      const args = value.args.map(print);
      const isHugged = args.length === 1 && !(value.args[0] instanceof Call);
      return isHugged ? `${value.name}(${args[0]})` : list(`${value.name}(`, args, ')');
    }
    if (Array.isArray(value)) return list('[', value.map(print), ']');
    if (value instanceof Float32Array) return `new Float32Array(${print([...value])})`;
    if (typeof value !== 'object' || !value) return typeof value === 'string' ? `'${value}'` : String(value);
    const members = Object.entries(value).map(([key, member]) => `${key}: ${print(member)}`);
    return list('{ ', members, ' }');
  }

  const code = print(call);
  return `import { ${[...names].sort().join(', ')} } from '@isofield/field';\n\nconst field = ${code};`;
}
