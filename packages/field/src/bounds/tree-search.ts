import { createEvaluator, type Evaluator } from '../evaluation/evaluator.ts';
import type { Params } from '../params/param.ts';
import { Snapshot } from '../params/snapshot.ts';
import { rangeInBox } from '../queries/range.ts';
import type { Body } from '../tree/node.ts';
import type { Bounds } from './box.ts';
import type { BoxQuestion } from './level-box.ts';
import type { Scope } from './scope.ts';
import { searchBox, type Test } from './search.ts';
import { strictSteepness } from './steepness.ts';

/** What is kept of a node. The steepness and the boxes last until its parameters change. */
interface Kept {
  readonly evaluator: Evaluator;
  readonly snapshot: Snapshot;
  readonly boxes: Map<string, Bounds>;
  steepness?: number;
}

const MOST_BOXES = 64;

const kept = /* @__PURE__ */ new WeakMap<Body, Kept>();

function keptOf(node: Body, params: Params | undefined): Kept {
  const own: Kept = kept.get(node) ?? {
    evaluator: createEvaluator(node),
    snapshot: new Snapshot(node.paramSet),
    boxes: new Map(),
  };
  if (node.paramSet.size > 0 && !own.snapshot.matches(params)) {
    // If this throws, it is only half set.
    kept.delete(node);
    own.snapshot.remember(params);
    own.evaluator.update(own.snapshot.params);
    own.boxes.clear();
    own.steepness = undefined;
  }
  kept.set(node, own);
  return own;
}

/** A node's evaluator at some parameters, and the scope to take its ranges with. */
export function prepare({
  node,
  params,
  cell,
}: Pick<BoxQuestion, 'node' | 'params' | 'cell'>): [Evaluator, Scope] {
  const own = keptOf(node, params);
  own.steepness ??= strictSteepness(node, params);
  return [own.evaluator, { params, steepness: own.steepness, cell }];
}

/** Finds a box once for each key, in a store that is emptied when it is full. */
export function recall(boxes: Map<string, Bounds>, key: string, find: () => Bounds): Bounds {
  const box = boxes.get(key) ?? find();
  if (boxes.size >= MOST_BOXES && !boxes.has(key)) boxes.clear();
  boxes.set(key, box);
  return box;
}

/** Answers each question once, since a repeat asks on every frame. */
export function answerOnce({ node, params, level, instance, cell }: BoxQuestion, find: () => Bounds): Bounds {
  return recall(keptOf(node, params).boxes, `${level} ${instance} ${cell}`, find);
}

/** Tests any tree by its ranges. */
export function testOf(question: BoxQuestion): Test {
  const [evaluator, scope] = prepare(question);
  return (box) => rangeInBox(scope, evaluator, question.instance, box)[0] <= question.level;
}

export const searchTree = (question: BoxQuestion, within: Bounds): Bounds =>
  searchBox(testOf(question), within, question.node.size);

export const searchTreeOnce = (question: BoxQuestion, within: Bounds): Bounds =>
  answerOnce(question, () => searchTree(question, within));
