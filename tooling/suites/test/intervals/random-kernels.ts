import { defineShape, type KernelTerm } from '@isofield/field/custom';
import type { Kernel } from '@isofield/field/internal/graph';
import { seeded } from '../kernels/random.ts';

const UNARY =
  'negate abs sqrt sin cos tan asin acos atan exp log log2 cbrt floor ceil round trunc sign'.split(' ');
const BINARY = 'add add subtract subtract multiply multiply divide remainder min max hypot atan2 pow'.split(
  ' ',
);
const COMPARISONS = 'less lessOrEqual greater greaterOrEqual equal notEqual'.split(' ');
const BITS = 'wrappingAdd wrappingSubtract wrappingMultiply bitAnd bitOr bitXor shiftLeft shiftRight'.split(
  ' ',
);

/** A stranger's shape of (x, y, k), with branches, loops, early exits, calls, vectors, hashes, poles and NaNs. */
export function randomProgram(seed: number): readonly Kernel[] {
  const random = seeded(seed);
  let count = 0;
  let canCall = false;

  // Its first operand is never constant, since the reader refuses a constant that is not finite.
  function number(names: string[], depth: number): KernelTerm {
    const roll = random();
    const next = () => number(names, depth - 1);
    const other = () => (random() < 0.3 ? random.pick([0.5, 2, 3, -1, 7.25, -2]) : next());
    if (depth <= 0 || roll < 0.15) return random.pick(names);
    if (roll < 0.35) return [random.pick(UNARY), next()];
    if (roll < 0.42) return ['choose', condition(names, depth - 1), next(), other()];
    if (roll < 0.46) return ['toFloat', ['shiftRight', bits(names, depth - 1), ['toUint', 28]]];
    if (roll < 0.52 && canCall) return ['call', 'helper', next(), other(), other()];
    const twice = next();
    if (roll < 0.57) return ['multiply', twice, twice];
    if (roll < 0.6) return ['subtract', twice, [random.pick(['floor', 'round']), twice]];
    if (roll < 0.63) return ['add', twice, ['multiply', ['subtract', other(), twice], other()]];
    return [random.pick(BINARY), twice, other()];
  }

  function bits(names: string[], depth: number): KernelTerm {
    if (depth <= 0) return ['toUint', random.pick(names)];
    return [
      random.pick(BITS),
      bits(names, depth - 1),
      random() < 0.5 ? bits(names, 0) : ['toUint', 0x7feb352d],
    ];
  }

  function condition(names: string[], depth: number): KernelTerm {
    const roll = random();
    if (depth > 0 && roll < 0.1) return ['not', condition(names, depth - 1)];
    if (depth > 0 && roll < 0.3)
      return [random.pick(['and', 'or', 'equal']), condition(names, depth - 1), condition(names, depth - 1)];
    if (roll < 0.35) return [random.pick(COMPARISONS), bits(names, 1), bits(names, 0)];
    return [random.pick(COMPARISONS), number(names, depth), random() < 0.5 ? 0 : number(names, depth)];
  }

  function block(outer: string[], depth: number, isInLoop: boolean): KernelTerm[] {
    const names = [...outer];
    const statement = (): KernelTerm[] => {
      const [roll, name] = [random(), `v${count++}`];
      const inner = (inLoop = isInLoop, seen = names) => block(seen, depth - 1, inLoop);
      if (depth > 0 && roll < 0.2) return [['if', condition(names, 1), inner(), inner()]];
      if (depth > 0 && roll < 0.35)
        return [['for', `i${name}`, 0, 3, 1, inner(true, [...names, `i${name}`])]];
      if (roll < 0.5) {
        const exit =
          isInLoop && random() < 0.7 ? [random.pick(['break', 'continue'])] : ['return', number(names, 1)];
        return [['if', condition(names, 1), [exit]]];
      }
      const target = random.pick(names.filter((one) => one[0] !== 'i'));
      if (roll < 0.75) return [['set', target, number(names, 2)]];
      if (roll < 0.82)
        return [
          ['let', name, ['vector', number(names, 1), 1]],
          ['if', condition(names, 0), [['set', ['member', name, 1], number(names, 1)]]],
          ['set', target, ['add', ['member', name, 0], ['member', name, 1]]],
        ];
      const declared = ['let', name, number(names, 2)];
      names.push(name);
      return [declared];
    };
    return Array.from({ length: Math.floor(random(1, 4)) }, statement).flat();
  }

  const functions = ['helper', 'shape'].map((name) => {
    const parameters = ['x', 'y', 'k'];
    const body = [...block(parameters, canCall ? 2 : 1, false), ['return', number(parameters, 2)]];
    canCall = true;
    return { name, parameters, body };
  });
  return (defineShape({ functions }).definition as never as { program: Kernel[] }).program;
}
