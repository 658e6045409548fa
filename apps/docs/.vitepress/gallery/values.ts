// The entries of the library of values, from its declarations.
import { type FunctionKind, functionKinds, type OperandInfo } from '@isofield/field/catalogue';

function signatureOf({ name, operands, named, repeats }: FunctionKind): string {
  const required = operands.filter(({ optional }) => !optional).map((operand) => operand.name);
  return `${name}(${[...required, ...(named ? ['options?'] : []), ...(repeats ? ['…'] : [])].join(', ')})`;
}

function rowOf({ name, optional, default: value = 'position', min, max, help }: OperandInfo): string {
  const shown =
    typeof value === 'number'
      ? Number(value.toFixed(3))
      : Array.isArray(value)
        ? `[${value.join(', ')}]`
        : value;
  const range = max !== undefined ? `${min} to ${max}` : min === 0 ? 'from 0' : min ? 'above 0' : '';
  return `| \`${name}\` | ${optional ? `\`${shown}\`` : ''} | ${range} | ${help} |`;
}

function entryOf(kind: FunctionKind): string {
  const table = ['| Operand | Default | Range | |', '| --- | --- | --- | --- |', ...kind.operands.map(rowOf)];
  return [`### ${kind.name}`, `\`${signatureOf(kind)}\``, kind.help, table.join('\n')].join('\n\n');
}

export function valueEntries(group: string): string {
  const kinds = functionKinds().filter((kind) => kind.group === group);
  if (kinds.length === 0) throw new Error(`The library of values has no group "${group}".`);
  return kinds.map(entryOf).join('\n\n');
}
