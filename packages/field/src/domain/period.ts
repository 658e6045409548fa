import { readArguments } from '../graph/read.ts';
import type { Params } from '../params/param.ts';
import type { Vec2 } from '../scalar.ts';
import type { Body } from '../tree/node.ts';

/** For an endless repeat, the length along each axis after which it is the same again, or 0 where it has an end. */
export function periodOf({ list }: Body, params: Params | undefined): Vec2 | undefined {
  if (list.length !== 1 || list[0].type !== 'instances' || list[0].definition.type !== 'warp')
    return undefined;
  const period = list[0].definition.period?.(...readArguments(list[0].args, params));
  return period?.some(Boolean) ? period : undefined;
}
