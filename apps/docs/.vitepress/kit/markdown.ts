import * as kit from '@isofield/kit';
import type { ComponentInfo, InputInfo } from '@isofield/scene';
import type { MarkdownRenderer } from 'vitepress';

const MARKER = /^<!-- kit: ([\w ]+) -->$/gm;

const show = (number?: number) => number?.toLocaleString('en').replace('-', '−');

function rowOf([name, { holds, default: value, min, max, unit, help }]: [string, InputInfo]): string {
  const written = Array.isArray(value) ? `[${value.join(',\u00a0')}]` : value;
  const takes = unit ? `${show(min)} to ${show(max)}` : holds.replace('color', 'colour');
  return `| \`${name}\` | ${takes.replaceAll(' ', '&nbsp;')} | ${holds === 'field' ? '' : `\`${written}\``} | ${help} |`;
}

function entryOf(name: string): string {
  const component: ComponentInfo | undefined = (kit as Record<string, ComponentInfo>)[name];
  if (!component) throw new Error(`The kit has no component "${name}".`);
  const rows = Object.entries(component.inputs).map(rowOf);
  const table = ['| Input | Takes | Default | Meaning |', '|---|---|---|---|', ...rows].join('\n');
  return `### ${name}\n\n${component.help}\n\n<KitRow name="${name}" />\n\n::: details Inputs\n${table}\n:::`;
}

/** Expands `<!-- kit: NAME NAME -->` to a heading, a picture and a table of inputs for each component. */
export function kitEntries(markdown: MarkdownRenderer): void {
  markdown.core.ruler.before('block', 'kit', (state) => {
    state.src = state.src.replace(MARKER, (_, names: string) => names.split(' ').map(entryOf).join('\n\n'));
  });
}
