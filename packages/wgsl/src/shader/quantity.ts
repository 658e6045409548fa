import type { Params } from '@isofield/field';
import {
  type Argument,
  Identities,
  isLink,
  isParam,
  type Node,
  readArgument,
} from '@isofield/field/internal';

/** A number that the CPU works out each time it packs. */
export interface Varying {
  /** What it is, for people. It may be any text. */
  readonly label: string;
  /** Equal for two that always have the same value. */
  readonly identity?: string;
  /** Whether each instance has its own. */
  readonly perInstance?: boolean;
  read(params: Params | undefined, instance?: number): number;
}

/** A number that the shader needs. */
export type Quantity = number | Varying;

/** Puts a quantity where the shader can reach it, and gives the WGSL that reads it there. */
export type Supply = (quantity: Quantity) => string;

export function readQuantity(quantity: Quantity, params: Params | undefined): number {
  return typeof quantity === 'number' ? quantity : quantity.read(params);
}

const identities = /* @__PURE__ */ new Identities();

export function fromArgument(argument: Argument): Quantity {
  if (typeof argument === 'number') return argument;
  if (!isLink(argument)) {
    return {
      label: 'derived',
      identity: String(identities.of(argument)),
      perInstance: argument.perCopy,
      read: (params, instance = 0) => readArgument(argument, params, instance),
    };
  }
  const { source, offset, stride, range } = argument;
  const name = isParam(source) ? source.name : '';
  const isPoint = isParam(source) && Array.isArray(source.value);
  return {
    label: isPoint ? `${name} ${'xy'[offset]}` : name,
    // One parameter may feed two options that clamp it differently.
    identity: `${offset} ${range.min} ${range.max} ${range.integer} ${name}`,
    perInstance: stride > 0,
    read: (params, instance) => readArgument(argument, params, instance),
  };
}

/** A function of a quantity. The CPU's sines are more accurate than a GPU's, and are taken once, not at each pixel. */
export function applyMath(name: 'cos' | 'sin', angle: Quantity): Quantity {
  if (typeof angle === 'number') return Math[name](angle);
  return {
    ...angle,
    label: `${name} ${angle.label}`,
    identity: angle.identity && `${name} ${angle.identity}`,
    read: (params, instance) => Math[name](angle.read(params, instance)),
  };
}

/** Whether a node's own numbers are all fixed. */
export const isFixed = ({ args }: Node): boolean => args.every((argument) => typeof argument === 'number');
