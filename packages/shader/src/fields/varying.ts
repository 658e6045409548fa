// Values that vary with the place come compiled, as kernels. This gives those their inputs, and calls them.
import { dualProgram, memberOf, paintProgram, statementsIn } from '@isofield/compiler/internal/passes';
import { type Compiled, isPerPixel, type Kernel, type PlaceCode } from '@isofield/field/internal/graph';
import type { Body, FormulaWarpDefinition } from '@isofield/field/internal/tree';
import type { Block, Shader } from '../code/shader.ts';
import { type Scalar, type Scalars, zeros } from '../code/values.ts';

/** Where a value is worked out. */
export interface Spot {
  readonly point: Scalars;
  /** How a step of one pixel right (xy) and down (zw) moves the point, if patterns are to be antialiased. */
  readonly pixel?: Scalars;
  /** That of the nearest repeat, if anything reads it. */
  readonly cell?: Scalars;
}

/** How a compiled value reads a field: its value, or the name of its function. */
export interface FieldReader {
  value(field: Body): Scalar;
  functionOf(field: Body): string;
}

const FORMS = { value: ({ program }: PlaceCode) => program, paint: paintProgram, dual: dualProgram };

/** The function that runs some code. It shares the built-in kernels with the rest of the shader. */
function functionOf(shader: Shader, code: PlaceCode, form: keyof typeof FORMS): string {
  return shader.once(code, form, () => {
    const main = code.program[code.program.length - 1];
    const name = shader.claim(main.result === 'float' ? 'formula' : 'values');
    const program: readonly Kernel[] = FORMS[form]({
      ...code,
      program: code.program.with(-1, { ...main, name }),
    });
    shader.countStatements(statementsIn(main.body).length);
    return shader.include(program.filter((kernel) => !shader.kernel(kernel.name)));
  });
}

/** Whether some code has a pattern to antialias. */
export const readsPixel = ({ program }: PlaceCode): boolean => program.some(({ name }) => isPerPixel(name));

/** The numbers of a compiled value, as a field sees them. */
export function writeCompiled(
  block: Block,
  stem: string,
  compiled: Compiled,
  spot: Spot,
  reader: FieldReader,
): Scalars {
  const { code, readsCell, fields, args } = compiled;
  const inputs = [...spot.point, ...(readsCell ? (spot.cell as Scalars) : []), ...fields.map(reader.value)];
  return block.call(stem, functionOf(block.shader, code, 'value'), inputs, block.readAll(args));
}

/** Like `writeCompiled`, but the code also gets each input's change from one pixel to the next. */
export function writePerPixel(
  block: Block,
  form: 'paint' | 'dual',
  { code, readsCell, fields, args }: Compiled,
  { point, pixel = zeros(4), cell = [] }: Spot,
  reader: FieldReader,
): Scalars {
  const { shader } = block;
  const inputs = [
    ...point.flatMap((along, axis) => [along, pixel[axis], pixel[2 + axis]]),
    ...(readsCell ? cell.flatMap((number) => [number, ...zeros(2)]) : []),
    ...fields.flatMap((field) => {
      const dual = block.call(
        'd',
        shader.derivativeOf(reader.functionOf(field)),
        point,
        field.needsCell ? cell : [],
      );
      return [dual[0], ...block.call('slope', 'pixelSlope', dual.slice(1), pixel)];
    }),
  ];
  return block.call(form, functionOf(shader, code, form), inputs, block.readAll(args));
}

/** A formula node or its warp, as a compiled value. */
export function compiledOf({ definition, list, args }: Body): Compiled {
  const { code, readsCell, type } = definition as FormulaWarpDefinition;
  return { code, readsCell, args, fields: type === 'formulaWarp' ? list.slice(1) : list };
}

/** A pixel's two steps after a warp's kernel, which takes the point and then some options. */
export function pixelThroughWarp(
  block: Block,
  kernel: string,
  { point, pixel }: Spot,
  options: Scalars,
): Scalars {
  const { shader } = block;
  const [x, y] = [0, 1].map((axis) => {
    const member = shader.once(kernel, `member ${axis}`, () =>
      shader.include([memberOf(shader.kernel(kernel), axis)]),
    );
    const dual = block.call('q', shader.derivativeOf(member), point, options);
    return block.call('slope', 'pixelSlope', dual.slice(1), pixel as Scalars);
  });
  return [x[0], y[0], x[1], y[1]];
}

/** The same for a warp that is compiled from values. */
export function pixelThroughFormula(block: Block, node: Body, spot: Spot, reader: FieldReader): Scalars {
  const { axes } = node.definition as FormulaWarpDefinition;
  const [x, y] = axes.map((code) =>
    writePerPixel(block, 'dual', { ...compiledOf(node), code }, spot, reader),
  );
  return [x[1], y[1], x[2], y[2]];
}
