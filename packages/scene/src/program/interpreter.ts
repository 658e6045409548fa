import type { PlaceCode } from '@isofield/field/internal/graph';
import type { FormulaDefinition, Primitive } from '@isofield/field/internal/tree';

/** A renderer's own kernel, which runs all the formulas that it has not compiled. A leaf's first argument is its tape's position. */
export interface InterpreterDefinition extends FormulaDefinition {
  tapeOf(code: PlaceCode): Float32Array;
}

export const isInterpreter = (definition: Primitive): definition is InterpreterDefinition =>
  'tapeOf' in definition;
