// The code under an entry. This module is large, and loads when a reader first asks for some.
import { exportKernel, exportShader, listKernels } from '@isofield/engines';
import { createHighlighterCore } from 'shiki/core';
import { createJavaScriptRegexEngine } from 'shiki/engine/javascript';
import { build, type Call, toTypeScript } from './call.ts';

const SHADER_TARGETS = { WGSL: 'wgsl', GLSL: 'glsl', HLSL: 'hlsl' } as const;

export type Language = 'TypeScript' | keyof typeof SHADER_TARGETS;

/** A kind's own function where it has one. One that is built of others comes as a whole shader of the example. */
export function codeOf(call: Call, language: Language): string {
  if (language === 'TypeScript') return toTypeScript(call);
  const target = SHADER_TARGETS[language];
  // Each kind of smooth blend has a kernel of its own, such as that of `cubicUnion`.
  const { kind: profile = 'smooth' } = Object(call.args.at(-1));
  const kernel = listKernels().find(({ kind }) => kind === call.name.replace('smooth', profile));
  if (kernel) return exportKernel(kernel.name, { target });
  return Object.values(exportShader(build(call), { target, name: call.name }).files)[0];
}

const highlighter = await createHighlighterCore({
  themes: [import('shiki/themes/github-light.mjs'), import('shiki/themes/github-dark.mjs')],
  langs: [
    import('shiki/langs/typescript.mjs'),
    import('shiki/langs/wgsl.mjs'),
    import('shiki/langs/glsl.mjs'),
    import('shiki/langs/hlsl.mjs'),
  ],
  engine: createJavaScriptRegexEngine(),
});

/** HTML in the colours of the site's other code. */
export const highlight = (code: string, language: Language): string =>
  highlighter.codeToHtml(code.trimEnd(), {
    lang: language.toLowerCase(),
    themes: { light: 'github-light', dark: 'github-dark' },
    defaultColor: false,
  });
