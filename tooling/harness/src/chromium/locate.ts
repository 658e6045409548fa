import { existsSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';

/** What to tell someone whose machine has no usable Chromium. */
export const INSTRUCTIONS = `GPU and browser tests need Chromium, which also supplies a software GPU. Do one of these:
  sudo apt-get install chromium                     (Debian)
  pnpm --filter @isofield/harness exec playwright-core install --with-deps --no-shell chromium
  export ISOFIELD_CHROMIUM=/path/to/chrome          (a copy you already have)`;

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const APPLICATIONS = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** The path of a Chromium executable: `ISOFIELD_CHROMIUM`, else the system's, else Playwright's download. */
export function findChromium(): string | undefined {
  const chosen = process.env.ISOFIELD_CHROMIUM;
  if (chosen) {
    if (existsSync(chosen)) return chosen;
    throw new Error(`ISOFIELD_CHROMIUM names ${chosen}, which does not exist.\n${INSTRUCTIONS}`);
  }
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command)));
  return [...onPath, ...APPLICATIONS].find(isUsable) ?? findDownload();
}

/** The manifest of SwiftShader, the software Vulkan driver that ships with the given Chromium. */
export function findSwiftShader(executable: string): string | undefined {
  const folder = dirname(realpathSync(executable));
  // Distributions put a launcher script on PATH and the browser's files elsewhere.
  return [
    folder,
    ...['lib/chromium', 'lib/chromium-browser', 'lib64/chromium-browser'].map((lib) =>
      join(folder, '..', lib),
    ),
  ]
    .map((candidate) => join(candidate, 'vk_swiftshader_icd.json'))
    .find(existsSync);
}

// On Linux this rules out Ubuntu's snap, whose driver is out of Node's reach.
function isUsable(executable: string): boolean {
  return (
    existsSync(executable) && (process.platform !== 'linux' || findSwiftShader(executable) !== undefined)
  );
}

function findDownload(): string | undefined {
  // Required at run time, so that bundlers leave Playwright out of benchmarks.
  const load = createRequire(import.meta.url);
  let playwright: typeof import('playwright-core');
  try {
    playwright = load('playwright-core');
  } catch {
    return undefined;
  }
  return [playwright.chromium.executablePath()].find(isUsable);
}
