import type { BlendDefinition } from '../../tree/definition.ts';
import type { Option } from '../../tree/option.ts';
import { blendsOf, type Operation, type Profile } from '../profile.ts';

export const kOption: Option = {
  default: 20,
  min: 0,
  unit: 'length',
  help: 'How much to blend. Where two values are equal, the edge moves by a quarter of this.',
};

/** Declares the four operators of one kind of smooth blend. All kinds deepen a crease by k / 4. */
export function smoothKind(
  prefix: string,
  support: number,
  fade: number,
  kernels: Profile<Operation>['kernels'],
): Record<Operation, BlendDefinition> {
  return blendsOf({
    prefix,
    corners: 'eased corners',
    options: { k: kOption },
    support,
    fade,
    smooth: true,
    kernels,
  });
}
