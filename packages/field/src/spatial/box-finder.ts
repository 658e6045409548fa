// Boxes around formulas. One that is made of a shape or a field has a box that follows from theirs. Any other is searched for.
import { type Bounds, EVERYWHERE, isEmpty, isEndless, NOWHERE, overlap } from '../bounds/box.ts';
import type { Interval } from '../bounds/interval.ts';
import { type BoxFinder, type BoxQuestion, LevelBox } from '../bounds/level-box.ts';
import { ALL_NUMBERS } from '../bounds/scope.ts';
import { isClearOutside, leastPassing, searchBox } from '../bounds/search.ts';
import { answerOnce, prepare, searchTree, searchTreeOnce, testOf } from '../bounds/tree-search.ts';
import type { FormulaEvaluator, FormulaWarpEvaluator } from '../evaluation/formula.ts';
import type { Params } from '../params/param.ts';
import { rangeInBox } from '../queries/range.ts';
import { FAR } from '../scalar.ts';
import type { Body } from '../tree/node.ts';
import { placedBox } from './placed-box.ts';

/** Where one of its fields is high enough, a formula may be sure to be above the level. So it lies in that field's box. */
function boxOfFields(question: BoxQuestion, within: Bounds): Bounds {
  const { node, level, params, cell } = question;
  const [evaluator, scope] = prepare(question);
  const formula = evaluator as FormulaEvaluator;
  const seen = overlap(within, ALL_NUMBERS);
  const ranges = formula.rangesOfFields(scope, seen);
  return node.list.reduce((box, field, at) => {
    const high = leastPassing(
      (from) => formula.bound(scope, seen, 0, ranges.with(at, [from, FAR])).member(0) > level,
    );
    return high < Infinity ? overlap(box, new LevelBox(params, cell).of(field, high)) : box;
  }, within);
}

/** The points that a warp may take into its operand's box. */
function searchWarp(question: BoxQuestion, within: Bounds): Bounds {
  const { node, level, params, cell } = question;
  const [warp, scope] = prepare(question);
  const target = new LevelBox(params, cell).of(node.list[0], level);
  if (isEndless(target)) return searchTree(question, within);
  const test = (box: Bounds) => !isEmpty(overlap(target, (warp as FormulaWarpEvaluator).moveBox(scope, box)));
  return searchBox(test, within, node.size - node.list[0].size);
}

function findBox(question: BoxQuestion): Bounds {
  const isWarp = question.node.definition.type === 'formulaWarp';
  const within = (box: Bounds) =>
    overlap(box, placedBox(question, box) ?? (isWarp ? box : boxOfFields(question, box)));
  const box = within(EVERYWHERE);
  if (isEndless(box)) return isWarp ? searchWarp(question, box) : searchTree(question, box);
  // Within that box its numbers may vary less than they do everywhere.
  return isEmpty(box) ? NOWHERE : within(box);
}

function rangeEverywhere(question: Omit<BoxQuestion, 'level'>): Interval {
  const [evaluator, scope] = prepare(question);
  return rangeInBox(scope, evaluator, question.instance, ALL_NUMBERS);
}

/** A measure: the low or the high end of the values that a formula has. */
export function endEverywhere(node: Body, params: Params | undefined, end: number): number {
  return rangeEverywhere({ node, params, instance: 0, cell: ALL_NUMBERS })[end];
}

export const OF_FORMULAS: BoxFinder = {
  ofNode: (question) => answerOnce(question, () => findBox(question)),
  ofTree: searchTreeOnce,
  isWithin: (question, box) => question.node.list.length === 0 && isClearOutside(testOf(question), box),
  rangeEverywhere,
};
