import type { Field } from '@isofield/field';
import type { Output } from '../graph/outputs.ts';

/** Says how far a field's value can be trusted. */
export function Badge({ output }: { output: Output }) {
  if (output.type !== 'field') return null;
  const field = output.value as Field;
  const help = field.exact
    ? 'Its value is the true distance to the edge everywhere, so rings, strokes and glows are even.'
    : 'Its edge is right, but away from it the value is not the true distance, so wide rings and glows may be uneven.';
  return (
    <span className="badge" data-exact={field.exact} title={help}>
      {field.exact ? 'exact' : 'bound'}
    </span>
  );
}
