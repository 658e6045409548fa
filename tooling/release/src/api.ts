// Compares each public entry point with its report in api/, or with `--write` rewrites the reports.
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { ROOT } from '@isofield/checks/workspace';
import {
  CompilerState,
  Extractor,
  ExtractorConfig,
  ExtractorLogLevel,
  type ExtractorMessage,
} from '@microsoft/api-extractor';
import type { Program } from 'typescript';
import { ENTRY_POINTS, type EntryPoint } from './entry-points.ts';
import { findSurfaceProblems } from './surface.ts';

const REPORTS = fileURLToPath(new URL('../api', import.meta.url));
const { write } = parseArgs({ options: { write: { type: 'boolean', default: false } } }).values;
const scratch = mkdtempSync(join(tmpdir(), 'isofield-api-'));
const problems = new Set<string>();

const reportOf = ({ name }: EntryPoint) => `${name.replaceAll('/', '-')}.api.md`;

function configure(entry: EntryPoint): ExtractorConfig {
  const { folder } = entry.project;
  const compilerOptions = {
    strict: true,
    target: 'ES2022',
    module: 'Preserve',
    types: [],
    skipLibCheck: true,
  };
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(folder, 'package.json'),
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: entry.types,
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { compilerOptions, files: [entry.types] } },
      apiReport: {
        enabled: true,
        reportFileName: reportOf(entry),
        reportFolder: REPORTS,
        reportTempFolder: scratch,
      },
      messages: { compilerMessageReporting: { default: { logLevel: ExtractorLogLevel.Error } } },
    },
  });
}

function collect(message: ExtractorMessage): void {
  message.handled = true;
  if (message.logLevel === ExtractorLogLevel.Error) problems.add(message.formatMessageWithLocation(ROOT));
}

if (write) rmSync(REPORTS, { recursive: true, force: true });
mkdirSync(REPORTS, { recursive: true });

// One program serves every entry point, which takes a fraction of the time of one each.
const compilerState = CompilerState.create(configure(ENTRY_POINTS[0]), {
  additionalEntryPoints: ENTRY_POINTS.map(({ types }) => types),
});
for (const entry of ENTRY_POINTS) {
  const options = { compilerState, localBuild: write, messageCallback: collect };
  if (Extractor.invoke(configure(entry), options).apiReportChanged && !write)
    problems.add(`@isofield/${entry.name} differs from its report. Run \`pnpm api\` and review the change.`);
}
const files = ENTRY_POINTS.map(({ types }) => types);
for (const problem of findSurfaceProblems(compilerState.program as Program, files)) problems.add(problem);
rmSync(scratch, { recursive: true });

for (const file of readdirSync(REPORTS)) {
  if (!ENTRY_POINTS.map(reportOf).includes(file))
    problems.add(
      `${relative(ROOT, join(REPORTS, file))} reports an entry point that is gone. Run \`pnpm api\`.`,
    );
}

for (const problem of problems) console.error(problem);
if (problems.size > 0) process.exitCode = 1;
else
  console.log(`${ENTRY_POINTS.length} entry points match their reports, and all that they export has TSDoc.`);
