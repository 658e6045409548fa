import type { Bounds } from '../bounds/box.ts';
import type { Params } from '../params/param.ts';
import { checkValues } from '../params/present.ts';
import { Snapshot } from '../params/snapshot.ts';
import { reject } from '../tree/errors.ts';
import { type Body, type Field, type Node, toNode } from '../tree/node.ts';
import { createEvaluator, type Evaluator } from './evaluator.ts';

/** What the queries on one field keep from call to call. */
export interface Root {
  readonly evaluator: Evaluator;
  readonly snapshot: Snapshot;
  /** For the present parameters, once a query has needed it. */
  steepness?: number;
  /** Likewise: whether the field has an end, and a box around all of it that has. */
  extent?: { readonly hasEnd: boolean; readonly box: Bounds };
  /** How large the field is, and how far it reaches from the origin, once a query has needed that. */
  scale?: { readonly size: number; readonly reach: number };
  /** The same field with fewer seams, once a query has met one. Null if none can be mended. */
  mended?: Root | null;
  /** In such a mended root, the field as it was given. */
  readonly original?: Body;
}

const roots = /* @__PURE__ */ new WeakMap<Field, Root>();

/** Fields that have given their evaluator up. One that is queried again is still in use, and keeps its next. */
const takenFrom = /* @__PURE__ */ new WeakSet<Node>();

/**
 * In a loop such as `ground = subtract(ground, crater)`, each field holds all the earlier ones. If each had an
 * evaluator of its own, time and memory would grow with the square of the steps, so one is handed down.
 */
function takeOver(body: Body): Evaluator | undefined {
  const steps: Body[] = [];
  for (let step = body; step.continuesFold; step = step.operands[0].body) {
    steps.push(step);
    const [earlier] = step.operands;
    const evaluator = roots.get(earlier as Field)?.evaluator;
    if (!evaluator) continue;
    if (takenFrom.has(earlier)) break;
    takenFrom.add(earlier);
    roots.delete(earlier as Field);
    evaluator.extend?.(
      body,
      steps.reverse().flatMap((one) => one.listFrom(1)),
    );
    evaluator.update(undefined);
    return evaluator;
  }
  return undefined;
}

/** A field's root, set to some parameters. `query` names the caller in errors. */
export function rootOf(query: string, field: Field, params: Params | undefined): Root {
  let root = roots.get(field);
  if (!root) {
    const { body } = toNode(`${query}: the first argument`, field);
    checkValues(query, body, undefined);
    root = { evaluator: takeOver(body) ?? createEvaluator(body), snapshot: new Snapshot(body.paramSet) };
    roots.set(field, root);
  }
  let isCurrent = root.snapshot.matches(params);
  for (const name in params) isCurrent &&= name === 'time' || field.params.has(name);
  if (isCurrent) return root;

  checkValues(query, root.evaluator.node, params);
  root.snapshot.remember(params);
  root.steepness = root.extent = root.mended = undefined;
  try {
    root.evaluator.update(root.snapshot.params);
  } catch (error) {
    // It is only half set.
    roots.delete(field);
    throw error;
  }
  return root;
}

/** Like {@link rootOf}, for a query at a point. */
export function rootAt(query: string, field: Field, x: number, y: number, params: Params | undefined): Root {
  if (!Number.isFinite(x) || !Number.isFinite(y)) reject(`${query}: the point`, 'two finite numbers', [x, y]);
  return rootOf(query, field, params);
}
