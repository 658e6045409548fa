import { findViolations } from './rules.ts';
import { ROOT } from './workspace.ts';

const violations = findViolations(process.argv[2] ?? ROOT);
for (const violation of violations) console.error(violation);
if (violations.length > 0) process.exitCode = 1;
else console.log('Every import follows the rules.');
