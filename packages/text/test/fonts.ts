import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const FILES = {
  inter: '@fontsource-variable/inter/files/inter-latin-standard-normal.woff2',
  dejavu: 'dejavu-fonts-ttf/ttf/DejaVuSans.ttf',
  otf: 'source-code-pro/OTF/SourceCodePro-Regular.otf',
  woff: 'source-code-pro/WOFF/OTF/SourceCodePro-Regular.otf.woff',
  variableOtf: 'source-code-pro/VF/SourceCodeVF-Upright.otf',
};

export const pathOf = (name) => fileURLToPath(new URL(`../node_modules/${FILES[name]}`, import.meta.url));
export const bytesOf = (name) => readFileSync(pathOf(name));
