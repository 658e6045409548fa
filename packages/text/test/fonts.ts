import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const FILES = {
  inter: '@fontsource-variable/inter/files/inter-latin-standard-normal.woff2',
  dejavu: 'dejavu-fonts-ttf/ttf/DejaVuSans.ttf',
  hind: '@expo-google-fonts/hind-siliguri/400Regular/HindSiliguri_400Regular.ttf',
  myanmar: '@expo-google-fonts/noto-sans-myanmar/400Regular/NotoSansMyanmar_400Regular.ttf',
  emoji: '@expo-google-fonts/noto-emoji/400Regular/NotoEmoji_400Regular.ttf',
  svgEmoji: '@fontsource/noto-color-emoji/files/noto-color-emoji-9-400-normal.woff2',
  colrEmoji: '@fontsource/noto-color-emoji/files/noto-color-emoji-9-400-normal.woff',
  otf: 'source-code-pro/OTF/SourceCodePro-Regular.otf',
  woff: 'source-code-pro/WOFF/OTF/SourceCodePro-Regular.otf.woff',
  variableOtf: 'source-code-pro/VF/SourceCodeVF-Upright.otf',
};

export const pathOf = (name) => fileURLToPath(new URL(`../node_modules/${FILES[name]}`, import.meta.url));
export const bytesOf = (name) => readFileSync(pathOf(name));
