// A tree is checked against the limits when it is built, with its parameters at their defaults. Other values can
// ask for more, so whatever takes parameter values checks them here before it does any work.
import { checkNodeCount } from '../tree/limits.ts';
import type { Node } from '../tree/node.ts';
import { limitWork } from '../tree/work.ts';
import type { Params } from './param.ts';
import { checkParams } from './values.ts';

/** Throws unless `params` suit a field's declarations, and keep it within every limit. `owner` names the caller. */
export function checkValues(owner: string, node: Node, params: Params | undefined): void {
  node.paramSet.checkBound(owner);
  node.needsCell?.refuseCell(owner);
  if (params === undefined) return;
  checkParams(node.params, params);
  if (node.limited.length > 0 || node.recheck) limitWork(owner, 0, () => sizeAt(owner, node, params));
}

/** How many nodes a tree has under checked parameter values. Throws if any part of it is then past a limit. */
export function sizeAt(owner: string, root: Node, params: Params | undefined): number {
  let size = root.size;
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.type === 'instances') size += sizeOfCopies(owner, node, params) - node.size;
    else {
      node.recheck?.(params);
      for (const part of node.limited) pending.push(part);
    }
  }
  checkNodeCount(owner, size);
  return size;
}

/** The operand comes first, since counting the copies of a `repeat` walks all of it. */
function sizeOfCopies(owner: string, node: Node, params: Params | undefined): number {
  const each = node.operands.reduce((sum, { body }) => sum + sizeAt(owner, body, params), node.weight);
  return each * Math.max(node.count(params), 1);
}
