import type * as Syntax from '@babel/types';
import type { Loop } from '@isofield/field/internal/graph';
import { readAs } from './expressions.ts';
import type { Scope } from './scope.ts';

const MOST_ITERATIONS = 1024;
/** Up to here, a float holds every whole number. */
const LARGEST_COUNTER = 2 ** 24;
const FORM = 'A loop must be counted, as in `for (let i = 0; i < 8; i++)`.';

function readWholeNumber(scope: Scope, node: Syntax.Node): number {
  const value = scope.valueOf(readAs(scope, node, 'float'));
  if (value !== undefined && Number.isInteger(value) && Math.abs(value) < LARGEST_COUNTER) return value;
  return scope.refuse(node, "A loop's start, bound and step must be constant whole numbers below 2²⁴.");
}

/** Reads the head of a `for`, and declares its counter in the current block. */
export function readLoopHead(scope: Scope, node: Syntax.ForStatement): Omit<Loop, 'body'> {
  const { init, test, update } = node;
  if (init?.type !== 'VariableDeclaration' || init.kind !== 'let' || init.declarations.length !== 1) {
    return scope.refuse(node, FORM);
  }
  const { id, init: start } = init.declarations[0];
  if (id.type !== 'Identifier' || !start) return scope.refuse(init, FORM);
  const isCounter = (side: Syntax.Node) => side.type === 'Identifier' && side.name === id.name;
  const from = readWholeNumber(scope, start);
  const counter = scope.declare(id.name, 'float', false).name;

  let step = 0;
  if (update?.type === 'UpdateExpression' && isCounter(update.argument)) {
    step = update.operator === '++' ? 1 : -1;
  } else if (
    update?.type === 'AssignmentExpression' &&
    isCounter(update.left) &&
    /^[+-]=$/.test(update.operator)
  ) {
    step = (update.operator === '+=' ? 1 : -1) * readWholeNumber(scope, update.right);
  }
  if (step === 0) return scope.refuse(update ?? node, FORM);

  const towardBound = step > 0 ? /^<=?$/ : /^>=?$/;
  if (test?.type !== 'BinaryExpression' || !isCounter(test.left) || !towardBound.test(test.operator)) {
    return scope.refuse(test ?? node, FORM);
  }
  const until = readWholeNumber(scope, test.right) + (test.operator.endsWith('=') ? Math.sign(step) : 0);
  if ((until - from) / step > MOST_ITERATIONS) {
    scope.refuse(test, `A loop may run at most ${MOST_ITERATIONS} times.`);
  }
  return { kind: 'loop', counter, from, until, step };
}
