import { isOperation, isSame, variable } from '../ir/expressions.ts';
import type { Expression, Loop, Statement } from '../ir/kernel.ts';
import { partsOf } from '../ir/traversal.ts';
import { emitExpression, INFIX } from './expressions.ts';
import type { Frame } from './frame.ts';
import { Level, spellComment, spellType } from './syntax.ts';

const LINE_WIDTH = 100;

export const indent = (lines: string[]): string[] => lines.map((line) => `  ${line}`);

export function emitBlock(frame: Frame, block: readonly Statement[]): string[] {
  return block.flatMap((statement) => [
    ...spellComment(statement.comment),
    ...emitStatement(frame, statement),
  ]);
}

function emitStatement(frame: Frame, statement: Statement): string[] {
  const text = (expression: Expression) => emitExpression(frame, expression).text;
  switch (statement.kind) {
    case 'declare': {
      const { variable, mutable, value } = statement;
      if (!value) return [`var ${text(variable)}: ${spellType(variable.type)};`];
      return [`${mutable ? 'var' : 'let'} ${text(variable)} = ${text(value)};`];
    }
    case 'assign': {
      const { target, value } = statement;
      if (value.kind === 'operation' && isSame(value.operands[0], target)) {
        const [symbol, level = 0] = INFIX[value.operator] ?? [];
        const isCompound = level >= Level.bitwise && !value.operator.startsWith('shift');
        if (isCompound) return [`${text(target)} ${symbol}= ${text(value.operands[1])};`];
      }
      return [`${text(target)} = ${text(value)};`];
    }
    case 'if': {
      const { condition, consequent, alternate } = statement;
      const lines = [`if (${text(condition)}) {`, ...indent(emitBlock(frame, consequent))];
      const rest = emitBlock(frame, alternate);
      if (alternate.length === 0) return [...lines, '}'];
      const isChain = alternate.length === 1 && alternate[0].kind === 'if' && !alternate[0].comment;
      return isChain
        ? [...lines, `} else ${rest[0]}`, ...rest.slice(1)]
        : [...lines, '} else {', ...indent(rest), '}'];
    }
    case 'loop':
      return [emitLoopHead(frame, statement), ...indent(emitBlock(frame, statement.body)), '}'];
    case 'break':
    case 'continue':
      return [`${statement.kind};`];
    case 'return': {
      const { value } = statement;
      // `select` works out both sides, which is wasteful when one is a call.
      if (!isOperation(value, 'choose') || !partsOf(value).some(({ kind }) => kind === 'call')) {
        const line = `return ${text(value)};`;
        if (line.length <= LINE_WIDTH || value.kind !== 'vector') return [line];
        return [
          `return ${spellType(value.type)}(`,
          ...indent(value.operands.map((member) => `${text(member)},`)),
          ');',
        ];
      }
      const [condition, whenTrue, whenFalse] = value.operands;
      return emitBlock(frame, [
        { kind: 'if', condition, consequent: [{ kind: 'return', value: whenTrue }], alternate: [] },
        { kind: 'return', value: whenFalse },
      ]);
    }
  }
}

function emitLoopHead(frame: Frame, { counter, from, until, step }: Loop): string {
  const { name } = frame.placeOf(variable(counter));
  const sign = step > 0 ? '+' : '-';
  const advance = Math.abs(step) === 1 ? sign + sign : ` ${sign}= ${Math.abs(step)}`;
  return `for (var ${name} = ${from}; ${name} ${step > 0 ? '<' : '>'} ${until}; ${name}${advance}) {`;
}
