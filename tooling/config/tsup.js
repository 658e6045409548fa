import { execSync } from 'node:child_process';
import { defineConfig } from 'tsup';

const EMIT_DECLARATIONS = [
  'tsc --noEmit false --declaration --declarationMap --emitDeclarationOnly --rootDir src --outDir dist',
  // Siblings are built by now, so they are read as users read them.
  '--customConditions null',
].join(' ');

/** One run of `tsc` both checks a package's types and writes its declarations. A type error fails the build. */
const declarations = {
  name: 'declarations',
  buildEnd() {
    execSync(EMIT_DECLARATIONS, { stdio: 'inherit' });
  },
};

/**
 * The build that every published package shares.
 *
 * @param {import('tsup').Options} options `dts: false` leaves out the declarations, and the type check with them.
 */
export function library({ dts = true, ...options }) {
  return defineConfig({
    format: 'esm',
    target: 'es2022',
    platform: 'neutral',
    clean: true,
    silent: true,
    // Without this, entries import chunks for their side effects, which users' bundlers warn about.
    treeshake: { moduleSideEffects: false },
    loader: { '.wgsl': 'text' },
    plugins: dts ? [declarations] : [],
    ...options,
  });
}
