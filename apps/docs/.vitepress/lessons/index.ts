import { edges, fold, inside, outside } from './box.ts';
import { disc, sign } from './distance.ts';
import { blend, booleans, cost } from './joins.ts';
import { mask } from './mask.ts';
import { clamping, rings, rounding } from './offsets.ts';

export const LESSONS = {
  sign,
  disc,
  fold,
  edges,
  outside,
  inside,
  booleans,
  blend,
  cost,
  rounding,
  clamping,
  rings,
  mask,
};
