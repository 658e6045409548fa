import { isFreeWGSLName, toIdentifier } from '@isofield/compiler/internal/shaders';
import type { Params } from '@isofield/field';
import {
  type Argument,
  Identities,
  isLink,
  isParam,
  readArgument,
  withParamsOf,
} from '@isofield/field/internal/graph';
import { checkUniforms } from './limits.ts';

/** What a number is, for people. It may be any text. */
function labelOf(argument: Argument): string {
  const [name] = withParamsOf([argument]).byName.keys();
  if (!isLink(argument)) return `from ${name}`;
  return isParam(argument.source) && Array.isArray(argument.source.value)
    ? `${name} ${'xy'[argument.offset]}`
    : name;
}

/** A label in quotes, with nothing in it that could end a comment. */
function quote(label: string): string {
  return JSON.stringify(label).replace(/[\u0085\u2028\u2029]/g, ' ');
}

/** The uniform buffer: one f32 for each changing number that is used outside loops. */
export class Uniforms {
  readonly variable: string;
  readonly #members = new Map<string, Argument>();
  readonly #names = new Map<number, string>();
  readonly #identities = new Identities();

  constructor(prefix: string) {
    this.variable = `${prefix}params`;
  }

  get isUsed(): boolean {
    return this.#members.size > 0;
  }

  /** The WGSL that reads a changing number. */
  memberFor(argument: Argument): string {
    const identity = this.#identities.of(argument);
    let name = this.#names.get(identity);
    if (!name) {
      name = toIdentifier(labelOf(argument).slice(0, 40));
      while (!isFreeWGSLName(name) || this.#members.has(name)) name += `_${this.#members.size}`;
      this.#names.set(identity, name);
      checkUniforms(this.#members.set(name, argument).size);
    }
    return `${this.variable}.${name}`;
  }

  declare(attributes: string): string {
    const type = this.variable.replace(/params$/, 'Params');
    const members = [...this.#members].map(([name, argument]) => {
      const label = labelOf(argument);
      return `  ${name}: f32,${name === label ? '' : ` // ${quote(label)}`}`;
    });
    return [
      `struct ${type} {`,
      ...members,
      '}',
      `${attributes} var<uniform> ${this.variable}: ${type};`,
    ].join('\n');
  }

  pack(params: Params | undefined): Float32Array<ArrayBuffer> {
    const data = new Float32Array(Math.ceil(this.#members.size / 4) * 4);
    data.set([...this.#members.values()].map((member) => readArgument(member, params)));
    return data;
  }
}
