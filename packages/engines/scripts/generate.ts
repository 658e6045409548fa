// Prints the libraries into library/.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { exportLibrary } from '../src/index.ts';

rmSync('library', { recursive: true, force: true });
for (const target of ['wgsl', 'glsl', 'hlsl', 'unity', 'unreal', 'godot'] as const) {
  mkdirSync(`library/${target}`, { recursive: true });
  for (const [name, text] of Object.entries(exportLibrary({ target }).files))
    writeFileSync(`library/${target}/${name}`, text);
}
