import {
  type Expression,
  type Loop,
  literal,
  type Statement,
  type Type,
  variable,
} from '@isofield/field/internal/graph';
import { isOperation, isSame } from '../ir/expressions.ts';
import { partsOf } from '../ir/traversal.ts';
import { emitExpression, INFIX } from './expressions.ts';
import type { Frame } from './frame.ts';
import { type Code, Level, spellComment } from './syntax.ts';

const LINE_WIDTH = 100;

export const indent = (lines: string[]): string[] => lines.map((line) => `  ${line}`);

/** Items with commas between them, as many to a line as fit. */
export function fillLines(items: readonly string[]): string[] {
  const lines: string[] = [];
  for (const [index, item] of items.entries()) {
    const text = index < items.length - 1 ? `${item},` : item;
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + text.length < LINE_WIDTH) lines[last] += ` ${text}`;
    else lines.push(text);
  }
  return indent(lines);
}

/** A statement that ends in a value. */
function endWith(start: string, { text, call }: Code): string[] {
  const line = `${start} ${text};`;
  return line.length <= LINE_WIDTH || !call
    ? [line]
    : [`${start} ${call.name}(`, ...fillLines(call.operands), ');'];
}

function zeroOf(frame: Frame, type: Type): Code {
  if (typeof type !== 'number') return frame.literal(literal(0, type));
  return frame.dialect.splat(type, frame.literal(literal(0)));
}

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
      const start = frame.dialect.declare(mutable || !value ? 'var' : 'let', text(variable), variable.type);
      return endWith(`${start} =`, value ? emitExpression(frame, value) : zeroOf(frame, variable.type));
    }
    case 'assign': {
      const { target, value } = statement;
      if (value.kind === 'operation' && isSame(value.operands[0], target)) {
        const [symbol, level = 0] = INFIX[value.operator] ?? [];
        const isCompound = level >= Level.bitwise && !value.operator.startsWith('shift');
        if (isCompound) return [`${text(target)} ${symbol}= ${text(value.operands[1])};`];
      }
      return endWith(`${text(target)} =`, emitExpression(frame, value));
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
        return endWith('return', emitExpression(frame, value));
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
  return `for (${frame.dialect.declare('counter', name, 'float')} = ${from}; ${name} ${step > 0 ? '<' : '>'} ${until}; ${name}${advance}) {`;
}
