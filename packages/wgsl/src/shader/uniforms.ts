import { isFreeWGSLName, shortestFloat, spellFloat, toIdentifier } from '@isofield/compiler/internal';
import type { Params } from '@isofield/field';
import { checkUniforms } from './limits.ts';
import type { Supply, Varying } from './quantity.ts';

/** The shortest literal that is the same f32. */
export function spellNumber(value: number): string {
  return spellFloat(shortestFloat(value));
}

/** A label in quotes, with nothing in it that could end a comment. */
function quote(label: string): string {
  return JSON.stringify(label).replace(/[\u0085\u2028\u2029]/g, ' ');
}

/** The uniform buffer: one f32 for each changing number that is used outside loops. */
export class Uniforms {
  readonly variable: string;
  private readonly members = new Map<string, Varying>();
  private readonly memberNames = new Map<string | Varying, string>();

  constructor(prefix: string) {
    this.variable = `${prefix}params`;
  }

  get isUsed(): boolean {
    return this.members.size > 0;
  }

  /** Writes a fixed number into the code, and gives a changing one a member. */
  readonly supply: Supply = (quantity) => {
    if (typeof quantity === 'number') return spellNumber(quantity);
    const identity = quantity.identity ?? quantity;
    let name = this.memberNames.get(identity);
    if (!name) {
      name = toIdentifier(quantity.label.slice(0, 40));
      while (!isFreeWGSLName(name) || this.members.has(name)) name += `_${this.members.size}`;
      this.memberNames.set(identity, name);
      checkUniforms(this.members.set(name, quantity).size);
    }
    return `${this.variable}.${name}`;
  };

  declare(attributes: string): string {
    const type = this.variable.replace(/params$/, 'Params');
    const members = [...this.members].map(
      ([name, { label }]) => `  ${name}: f32,${name === label ? '' : ` // ${quote(label)}`}`,
    );
    return [
      `struct ${type} {`,
      ...members,
      '}',
      `${attributes} var<uniform> ${this.variable}: ${type};`,
    ].join('\n');
  }

  pack(params: Params | undefined): Float32Array<ArrayBuffer> {
    const data = new Float32Array(Math.ceil(this.members.size / 4) * 4);
    data.set([...this.members.values()].map((member) => member.read(params)));
    return data;
  }
}
