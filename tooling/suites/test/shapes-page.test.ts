// The end of the docs' page of shapes comes from their declarations. `pnpm test shapes-page -u` rewrites it.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { definitions, type Option } from '@isofield/field/internal';
import { expect, test } from 'vitest';

const PAGE = fileURLToPath(new URL('../../../apps/docs/reference/shapes.md', import.meta.url));
const MARK = '<!-- The rest is written by tooling/suites/test/shapes-page.test.ts. -->';

const shapes = definitions
  .filter((definition) => definition.type === 'shape')
  .sort((a, b) => a.name.localeCompare(b.name, 'en'));

function spell(value: Option['default']): string {
  if (typeof value === 'string') return `'${value}'`;
  return typeof value === 'number' ? String(Number(value.toFixed(2))) : `[${value.map(spell).join(', ')}]`;
}

function describeOption([name, { default: value, optional, choices, min, max, help }]: [
  string,
  Option,
]): string {
  const accepts =
    choices?.map((choice) => `\`${spell(choice)}\``).join(' or ') ??
    (max === undefined ? '' : `From ${spell(min)} to ${spell(max)}`);
  return `\`${name}${optional ? '?' : ''}: ${spell(value)}\` ${help}${accepts && ` ${accepts}.`}`;
}

test('the page of shapes follows their declarations', async () => {
  const inexact = shapes.filter(({ exact }) => !exact).map(({ name }) => `\`${name}\``);
  const rows = shapes.map(
    ({ name, help, options }) =>
      `| \`${name}\` | ${help} | ${Object.entries(options).map(describeOption).join('<br>')} |`,
  );
  const page = [
    readFileSync(PAGE, 'utf8').split(MARK)[0] + MARK,
    `Not exact: ${inexact.join(', ')}.`,
    '## All shapes',
    'An option marked `?` may be left out, and then has the value shown. For the others, the value is an example.',
    ['| Shape | What it is | Options |', '| --- | --- | --- |', ...rows].join('\n'),
  ];
  await expect(`${page.join('\n\n')}\n`).toMatchFileSnapshot(PAGE);
});
