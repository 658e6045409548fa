import { createRequire } from 'node:module';
import { addAtlas } from './commands/atlas.ts';
import { addBake } from './commands/bake.ts';
import { addContour } from './commands/contour.ts';
import { addExport } from './commands/export.ts';
import { addProbe } from './commands/probe.ts';
import { addRender } from './commands/render.ts';
import { CommandWithFont } from './inputs/text.ts';
import { messageOf, say } from './io/messages.ts';

const COMMANDS = [addRender, addProbe, addExport, addContour, addBake, addAtlas];

const EXAMPLES = `
Examples:
  isofield render scene.json -o out.png
  isofield probe scene.json -10 5
  isofield contour scene.json -o out.dxf --offset 0.1mm
  isofield export scene.json --target unity -o Assets/Shaders
  isofield render --help`;

/** Runs the `isofield` command. */
export async function main(argv: readonly string[]): Promise<void> {
  const program = new CommandWithFont('isofield')
    .description('Draws, probes, traces, bakes and exports 2D signed distance fields.')
    .version(createRequire(import.meta.url)('../package.json').version)
    .configureOutput({ outputError: (text) => say(text.replace(/^error: /, '')) })
    .addHelpText('after', EXAMPLES);
  for (const add of COMMANDS) add(program);
  try {
    await program.parseAsync(argv);
  } catch (error) {
    say(messageOf(error));
    process.exitCode = 1;
  }
}
