import type { Argument } from '../../graph/argument.ts';
import type { Expression } from '../../tree/computed.ts';
import { declare, type Numbers, type Operands } from './declare.ts';
import { ANGLE, CENTER, inTiles, POINT_OPERAND } from './placing.ts';

/** Makes a pattern that can be moved and turned. `inkAt` gets the point in tiles of its `size` or `spacing`. */
export function pattern<Options, Name extends string>(
  name: string,
  help: string,
  own: Operands<Name>,
  inkAt: (at: Argument[], numbers: Numbers<Name>) => Argument,
): (options?: Options) => Expression<'number'> {
  return declare<never, Name | 'angle' | 'center' | 'point'>({
    name,
    group: 'pattern',
    help,
    operands: { ...own, angle: ANGLE, center: CENTER, point: POINT_OPERAND },
    lower(numbers) {
      const { spacing, size = spacing ?? [1] }: Partial<Numbers<string>> = numbers;
      return [inkAt(inTiles(numbers.point, size, numbers.center, numbers.angle), numbers)];
    },
  });
}
