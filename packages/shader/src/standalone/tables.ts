import type { Expression } from '@isofield/field/internal/graph';
import type { Shader } from '../code/shader.ts';
import { fixedValue, type Scalar, toScalar } from '../code/values.ts';
import { checkLimit } from './limits.ts';

/** One row of a table or an array, which has this many numbers in each. */
export const rowOf = (table: string, width: number, index: Scalar): Expression => ({
  kind: 'call',
  type: width === 1 ? 'float' : width,
  kernel: table,
  operands: [index],
});

/** One row of a table of constants. */
export function constantRow(
  shader: Shader,
  stem: string,
  doc: string,
  rows: readonly (readonly number[])[],
  index: Scalar,
): Expression {
  const name = shader.once(JSON.stringify(rows), 'table', () => {
    checkLimit(
      'rows',
      shader.tables.reduce((sum, table) => sum + table.rows.length, rows.length),
    );
    const short = rows.map((row) => row.map((number) => fixedValue(toScalar(number)) as number));
    const table = { name: shader.claim(`${stem}Table`), doc, rows: short };
    shader.tables.push(table);
    return table.name;
  });
  return rowOf(name, rows[0].length, index);
}
