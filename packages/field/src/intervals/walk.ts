// Walks a kernel with spans in place of its numbers. Calls are written out, as every back end would do anyway, unless
// nothing wide goes into them.
import type { Call, Expression, Kernel, Loop, Operation, Statement, Type } from '../graph/kernel.ts';
import { findKernel } from '../graph/traversal.ts';
import { type Exits, joinExit, type Lessons, RESULT, writeLoop } from './loops.ts';
import { joinPaths, joinSpans, type Narrowed, narrow, narrowest, type Path, sidesOf } from './paths.ts';
import { applyBuiltIn } from './rules/built-ins.ts';
import { withinFinalClamp } from './rules/final-clamp.ts';
import { applyLipschitz } from './rules/lipschitz.ts';
import { applyOperator } from './rules/operators.ts';
import { isSingle, type Span, type SpanTape } from './spans.ts';

/** One call of a kernel. It lasts while the loops around it are written again, and so keeps their lessons. */
export class Walk {
  readonly #callees = new Map<Call, Walk>();
  readonly #lessons = new Map<Loop, Lessons>();

  constructor(
    private readonly tape: SpanTape,
    private readonly program: readonly Kernel[],
    private readonly kernel: Kernel,
  ) {}

  /** The spans of the members of the kernel's result. */
  call(operands: readonly Span[]): readonly Span[] {
    const { tape, kernel } = this;
    return tape.once(`call ${kernel.name}`, operands, () => {
      if (operands.every(isSingle)) return this.#stepByStep(operands);
      return withinFinalClamp(tape, kernel, () => {
        const span =
          applyBuiltIn(tape, kernel, operands) ??
          applyLipschitz(tape, this.program, kernel, operands, (others) => this.#stepByStep(others)[0]);
        return span ? [span] : this.#stepByStep(operands);
      });
    });
  }

  #stepByStep(operands: readonly Span[]): readonly Span[] {
    const { tape, kernel } = this;
    if (operands.every(isSingle)) {
      const values = operands.map(({ low }) => low);
      return tape.call(kernel, values).map((value) => tape.single(value));
    }
    const variables = new Map(kernel.parameters.map(({ name }, at) => [name, [operands[at]]]));
    const exits = this.#block({ isTaken: tape.true, fork: {}, variables, narrowed: new Map() }, kernel.body);
    return exits.return?.variables.get(RESULT) ?? this.#zeros(kernel.result);
  }

  #zeros(type: Type): Span[] {
    const zero = this.tape.constant(0, typeof type === 'number' ? 'float' : type);
    return Array(Number(type) || 1).fill(this.tape.single(zero));
  }

  #read(path: Path, narrowed: Narrowed, expression: Expression): readonly Span[] {
    const { tape } = this;
    if (expression.kind === 'literal') return [tape.single(tape.constant(expression.value, expression.type))];
    if (expression.kind === 'operation')
      return [narrowest(narrowed, this.#operate(path, narrowed, expression))];
    if (expression.kind === 'variable' || expression.kind === 'member') {
      const members = (path.variables.get(expression.name) as Span[]).map((span) =>
        narrowest(narrowed, span),
      );
      return expression.kind === 'member' ? [members[expression.index]] : members;
    }
    const operands = expression.operands.flatMap((operand) => this.#read(path, narrowed, operand));
    if (expression.kind === 'vector') return operands;
    const callee =
      this.#callees.get(expression) ??
      new Walk(tape, this.program, findKernel(this.program, expression.kernel));
    this.#callees.set(expression, callee);
    return callee.call(operands).map((span) => narrowest(narrowed, span));
  }

  #operate(path: Path, narrowed: Narrowed, { operator, operands }: Operation): Span {
    const { tape } = this;
    const read = (operand: Expression, known = narrowed) => this.#read(path, known, operand)[0];
    if (operator !== 'choose' && operator !== 'and' && operator !== 'or')
      return applyOperator(
        tape,
        operator,
        operands.map((operand) => read(operand)),
      );
    const condition = read(operands[0]);
    const sides = sidesOf(tape, condition);
    const readOn = (side: number, operand: Expression) =>
      tape.under(sides[side].isTaken, () => read(operand, narrow(tape, narrowed, condition, side === 0)));
    if (operator !== 'choose')
      return applyOperator(tape, operator, [condition, readOn(operator === 'and' ? 0 : 1, operands[1])]);
    return joinSpans(tape, sides, [readOn(0, operands[1]), readOn(1, operands[2])]);
  }

  /** It changes the path's variables. */
  #block(path: Path, block: readonly Statement[]): Exits {
    const exits: Exits = { next: path };
    for (const statement of block) {
      if (!exits.next) break;
      const { next, ...others } = this.#statement(exits.next, statement);
      exits.next = next;
      for (const kind of Object.keys(others) as (keyof typeof others)[])
        exits[kind] = joinExit(this.tape, exits[kind], others[kind]);
    }
    return exits;
  }

  #statement(path: Path, statement: Statement): Exits {
    const { tape } = this;
    const { variables } = path;
    const read = (value: Expression) =>
      tape.under(path.isTaken, () => this.#read(path, path.narrowed, value));
    switch (statement.kind) {
      case 'declare': {
        const { variable, value } = statement;
        variables.set(variable.name, value ? read(value) : this.#zeros(variable.type));
        return { next: path };
      }
      case 'assign': {
        const { target } = statement;
        const [value, before] = [read(statement.value), variables.get(target.name) as Span[]];
        variables.set(target.name, target.kind === 'member' ? before.with(target.index, value[0]) : value);
        return { next: path };
      }
      case 'if':
        return this.#branch(path, read(statement.condition)[0], [statement.consequent, statement.alternate]);
      case 'loop': {
        const lessons = this.#lessons.get(statement) ?? new Set();
        this.#lessons.set(statement, lessons);
        const noResult = this.#zeros(this.kernel.result);
        return writeLoop(tape, path, statement, lessons, noResult, (turn) =>
          this.#block(turn, statement.body),
        );
      }
      case 'return':
        return { return: { ...path, variables: new Map([[RESULT, read(statement.value)]]) } };
      default:
        return { [statement.kind]: path };
    }
  }

  #branch(path: Path, condition: Span, blocks: Statement[][]): Exits {
    const { tape } = this;
    const [a, b] = sidesOf(tape, condition).map(({ isTaken }, side): Exits => {
      if (isTaken === tape.false) return {};
      const start = {
        isTaken: tape.all(path.isTaken, isTaken),
        fork: isSingle(condition) ? path.fork : {},
        variables: new Map(path.variables),
        narrowed: narrow(tape, path.narrowed, condition, side === 0),
      };
      return this.#block(start, blocks[side]);
    });
    const exits: Exits = {};
    for (const kind of ['continue', 'break', 'return'] as const)
      exits[kind] = joinExit(tape, a[kind], b[kind]);
    if (!a.next || !b.next) return { ...exits, next: a.next ?? b.next };
    const next = joinPaths(tape, a.next, b.next);
    // If nothing has left, all that came in goes on.
    return Object.values(exits).some(Boolean)
      ? { ...exits, next }
      : { next: { ...path, variables: next.variables } };
  }
}
