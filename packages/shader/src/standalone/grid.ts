import { type Body, GRID, gridTableOf } from '@isofield/field/internal/tree';
import type { Shader } from '../code/shader.ts';
import { op } from '../code/values.ts';
import { checkTexels } from './limits.ts';
import { constantRow } from './tables.ts';

/** A small grid is a table of constants, so that the shader needs no other file. */
export function gridFunction(shader: Shader, node: Body): string {
  const table = gridTableOf(node);
  const layout = [...table.subarray(GRID.width, GRID.channels)];
  const [width, height, texelWidth, texelHeight] = layout;
  checkTexels('a grid', width, height, "Sample it as a texture, with the library's masks");
  const channels = Array.from({ length: table[GRID.channels] }, (_, channel) => channel);
  return shader.once(table, 'grid', () =>
    shader.define('grid', '', { p: 2 }, (block, point) => {
      const texels = Array.from({ length: width * height }, (_, texel) =>
        channels.map((channel) => table[GRID.texels + channel * width * height + texel]),
      );
      const [column] = block.call('column', 'gridCell', point[0], width, texelWidth);
      const [row] = block.call('row', 'gridCell', point[1], height, texelHeight);
      const [first] = block.define('first', op('add', op('multiply', row, width), column));
      const corners = [0, 1, width, width + 1].map((step) =>
        block.define(
          'texel',
          constantRow(shader, 'grid', 'Distances, with the top row first.', texels, op('add', first, step)),
        ),
      );
      const values = channels.flatMap((channel) =>
        block.call(
          'd',
          'gridValue',
          point,
          column,
          row,
          corners.map((corner) => corner[channel]),
          layout,
        ),
      );
      return values.length === 1 ? values : shader.call('medianChannel', values);
    }),
  );
}
