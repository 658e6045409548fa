import { evaluate, gradient } from '@isofield/field';
import { silhouette } from '@isofield/scene';
import { paramsOf, pickInScene } from '@isofield/scene/internal/drawings';
import type { Command } from 'commander';
import { parseNumber } from '../arguments/numbers.ts';
import { readSettings, setOption } from '../arguments/params.ts';
import type { InputOptions } from '../inputs/kind.ts';
import { addInputOptions, readInput } from '../io/input.ts';
import { writeOutput } from '../io/output.ts';

interface ProbeOptions extends InputOptions {
  readonly set?: string[];
  readonly json?: boolean;
}

const EXAMPLES = `
The value is that of all layers together. It is negative inside.

Examples:
  isofield probe scene.json -10 5
  isofield probe scene.json 0 0 --set blend=40 --json`;

export function addProbe(program: Command): void {
  const command = program
    .command('probe')
    .description("print a scene's value at a point, its gradient and the shape there")
    .argument('<scene>', 'a scene, SVG, PNG, JPEG or WebP file, or - for standard input')
    .argument('<x>', 'runs right', parseNumber)
    .argument('<y>', 'runs down', parseNumber)
    .addOption(setOption())
    .option('--json', 'print one line of JSON, with every digit')
    .addHelpText('after', EXAMPLES)
    .action(probe);
  addInputOptions(command);
}

async function probe(path: string, x: number, y: number, options: ProbeOptions): Promise<void> {
  const { set, json } = options;
  const { scene } = await readInput(path, options);
  const settings = readSettings(scene, set);
  const field = silhouette(scene);
  const params = paramsOf(field, settings);
  const value = evaluate(field, x, y, params);
  const slope = gradient(field, x, y, params);
  const hit = pickInScene(scene, x, y, settings);
  const id = hit?.shape ?? hit?.layer ?? hit?.path.at(-1) ?? null;
  const { exact } = field;
  const lines = json
    ? [JSON.stringify({ value, gradient: slope, exact, id })]
    : [
        `value     ${Number(value.toPrecision(10))}`,
        `gradient  ${slope.map((part) => Number(part.toFixed(6))).join(', ')}`,
        `exact     ${exact ? 'yes' : 'no'}`,
        `id        ${id === null ? 'none' : JSON.stringify(id)}`,
      ];
  await writeOutput('-', `${lines.join('\n')}\n`);
}
