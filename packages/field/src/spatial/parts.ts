// Lists the parts of some numbers that vary with the place. A formula may be far deeper than calls can go, so nothing
// here recurses.
import { checkSize, MAX_FORMULA_SIZE } from '../animate/expression.ts';
import {
  type Argument,
  type ArgumentCall,
  type ArgumentOperation,
  type PlaceInput,
  varies,
} from '../graph/argument.ts';

export type Part = PlaceInput | ArgumentCall | ArgumentOperation;

export const operandsOf = (part: Part): readonly Argument[] => (part.kind === 'place' ? [] : part.operands);

/** Each part that varies, once, after its operands. */
export function partsInOrder(numbers: readonly Argument[], operandsToVisit = operandsOf): Part[] {
  const order: Part[] = [];
  const isListed = new Map<Part, boolean>();
  const pending = numbers.filter(varies).reverse() as Part[];
  while (pending.length > 0) {
    const part = pending[pending.length - 1];
    const state = isListed.get(part);
    if (state === undefined) {
      isListed.set(part, false);
      const operands = operandsToVisit(part);
      for (let at = operands.length - 1; at >= 0; at--)
        if (varies(operands[at])) pending.push(operands[at] as Part);
      continue;
    }
    pending.pop();
    if (!state) order.push(part);
    isListed.set(part, true);
    if (order.length > MAX_FORMULA_SIZE) checkSize('formula', order.length, MAX_FORMULA_SIZE);
  }
  return order;
}
