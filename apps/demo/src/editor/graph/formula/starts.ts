// The formulas that new nodes start with.
import type { Formula, Value } from '../graph.ts';
import type { WireType } from '../slots.ts';
import { toLine } from './print.ts';

const position = { position: [] };
const [x, y] = [{ xOf: position }, { yOf: position }];
const wave = (along: Value, stretch: number) => ({ sin: { divide: [along, stretch] } });
const typed = (body: Value): Formula => ({ text: toLine(body), body });

/** One that gives a type of value. Its one free name is k. */
export function firstFormula(type: WireType, varies: boolean): Formula {
  const number = varies ? { add: [wave(x, 9), { input: 'k' }] } : { multiply: [{ input: 'k' }, 1] };
  if (type === 'color') return typed({ mix: ['#3b6ff0', '#fb5a4b', number] });
  return typed(type === 'point' ? { polar: [number, 0] } : number);
}

/** For each kind of field that shows nothing of itself with a fixed value: the option, and a formula to feed it. */
export const FEEDS: Record<string, [option: string, formula: Formula]> = {
  formula: [
    'value',
    typed({ add: [{ subtract: [{ length: position }, 80] }, { multiply: [8, wave(x, 9)] }] }),
  ],
  displace: ['amount', typed({ multiply: [6, wave(x, 9), wave(y, 9)] })],
  warp: ['point', typed({ add: [position, [{ multiply: [8, wave(y, 12)] }, 0]] })],
};
