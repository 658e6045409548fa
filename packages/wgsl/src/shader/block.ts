import { type CustomDefinition, FAR, type Node } from '@isofield/field/internal';
import { grouped } from '../generated/grouped.ts';
import { customKernel } from '../kernels/custom.ts';
import { gridKernel } from '../kernels/grid.ts';
import { outlineKernel } from '../kernels/outline.ts';
import { lookUp, type NodeKernel, type NodeKind } from '../kernels/table.ts';
import type { Chunk } from '../linker/link.ts';
import { checkLines } from './limits.ts';
import type { Supply } from './quantity.ts';
import type { Storage } from './storage.ts';

/** What all blocks of one function share. */
export interface Shader {
  readonly prefix: string;
  readonly chunks: Set<Chunk>;
  readonly storage: Storage;
  readonly customs: Map<CustomDefinition, NodeKernel>;
}

export const indent = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

/** A function's body, or a loop's. Each value gets a statement, so no depth of tree makes a deep expression. */
export class Block {
  readonly shader: Shader;
  readonly supply: Supply;
  /** How many loops it is inside. */
  readonly depth: number;
  readonly lines: string[] = [];
  private readonly byExpression = new Map<string, string>();
  private readonly byPoint = new Map<string, Map<Node, string>>();
  private names = 0;

  constructor(shader: Shader, supply: Supply, depth = 0) {
    this.shader = shader;
    this.supply = supply;
    this.depth = depth;
  }

  /** Blocks of one depth number their names alike, so those that do the same work have the same text. */
  name(stem: string): string {
    return this.depth === 0 ? `${stem}${++this.names}` : `${stem}${this.depth}_${++this.names}`;
  }

  add(...lines: string[]): void {
    checkLines(this.lines.push(...lines));
  }

  /** The name of an expression's value, which is worked out once however often it is asked for. */
  define(stem: string, expression: string): string {
    let name = this.byExpression.get(expression);
    if (!name) {
      name = this.name(stem);
      this.byExpression.set(expression, name);
      this.add(`let ${name} = ${expression};`);
    }
    return name;
  }

  /** The names of the nodes already evaluated at a point. */
  valuesAt(point: string): Map<Node, string> {
    const values = this.byPoint.get(point) ?? new Map<Node, string>();
    this.byPoint.set(point, values);
    return values;
  }

  /** A call that evaluates an outline, whose table goes into the storage buffer. */
  callOutline(node: Node, point: string): string {
    const [distance, crossing] = ['distance', 'crossing'].map((part) =>
      lookUp(grouped, { ...node.definition, part }),
    );
    const kernel = outlineKernel(this.shader.storage.variable, { distance, crossing });
    return this.callTable(kernel, node, point, FAR.toExponential());
  }

  /** The same for a grid. */
  callGrid(node: Node, point: string): string {
    const kernel = gridKernel(this.shader.storage.variable, (kind) => lookUp(grouped, kind));
    return this.callTable(kernel, node, point);
  }

  private callTable({ name, chunk }: NodeKernel, node: Node, point: string, ...more: string[]): string {
    const { storage, chunks, prefix } = this.shader;
    chunks.add(chunk);
    return `${prefix}${name}(${point}.x, ${point}.y, ${[this.supply(storage.addTable(node)), ...more].join(', ')})`;
  }

  /** A call of a user's own shape, whose WGSL is written when it is first met. */
  callCustom(definition: CustomDefinition, point: string, options: readonly string[]): string {
    const { customs, chunks, prefix } = this.shader;
    const kernel = customs.get(definition) ?? customKernel(definition.program, customs.size + 1);
    customs.set(definition, kernel);
    chunks.add(kernel.chunk);
    return `${prefix}${kernel.name}(${[`${point}.x`, `${point}.y`, ...options].join(', ')})`;
  }

  /** A call of a node's kernel. `leading` is a shape's point, or the values that an operator acts on. */
  call(kind: NodeKind, leading: readonly string[], options: readonly string[]): string {
    const { name, chunk, widths } = lookUp(grouped, kind);
    this.shader.chunks.add(chunk);
    const takesPoint = kind.type === 'shape' || kind.type === 'warp';
    const isPointSplit = takesPoint && widths[0] !== 2;
    const scalars = isPointSplit
      ? [`${leading[0]}.x`, `${leading[0]}.y`, ...options]
      : [...leading, ...options];
    const operands = widths.map((width, index) => {
      if (width === 1 || (index === 0 && takesPoint && !isPointSplit)) return scalars.shift();
      return `vec${width}f(${scalars.splice(0, width).join(', ')})`;
    });
    return `${this.shader.prefix}${name}(${operands.join(', ')})`;
  }
}
