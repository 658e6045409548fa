// Writes api/, a page for each public entry point of the packages, from their TSDoc.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  Application,
  Comment,
  CommentTag,
  Converter,
  type DeclarationReflection,
  OptionDefaults,
  PageEvent,
  ReflectionKind,
  type TypeDocOptions,
  TypeScript,
} from 'typedoc';
import type { PluginOptions } from 'typedoc-plugin-markdown';

const fromHere = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const PACKAGES = fromHere('../../../packages');
const KERNEL_TAGS = ['@kernel', '@vector'] as const;

/** A signature links its own types, so these sections repeat it unless they have a description. */
const BARE_SECTIONS =
  /^#+ (Parameters\n\n\| Parameter \| Type \|\n(\|.*\n)+|Returns\n\n.+\n)(\n(?=#|\*\*\*)|$(?!\n))/gm;

interface Manifest {
  name: string;
  description: string;
  exports?: Record<string, Record<string, string>>;
}

/** What users may import, by the path of its built declarations. */
const entryPoints = new Map(
  readdirSync(PACKAGES).flatMap((folder) => {
    const manifest: Manifest = JSON.parse(readFileSync(join(PACKAGES, folder, 'package.json'), 'utf8'));
    return Object.entries(manifest.exports ?? {})
      .filter(
        ([subpath, files]) => files.types && !subpath.startsWith('./internal') && !subpath.includes('*'),
      )
      .map(([subpath, files]) => {
        const summary = subpath === '.' ? manifest.description : undefined;
        const types = join(PACKAGES, folder, files.types);
        return [types, { name: manifest.name + subpath.slice(1), summary }] as const;
      });
  }),
);

const options: TypeDocOptions & PluginOptions = {
  name: 'API',
  entryPoints: [...entryPoints.keys()].map((path) => path.replaceAll('\\', '/')),
  tsconfig: fromHere('api.tsconfig.json'),
  plugin: ['typedoc-plugin-markdown'],
  out: fromHere('../api'),
  readme: 'none',
  logLevel: 'Warn',
  // Each package checks its own types.
  skipErrorChecking: true,
  disableSources: true,
  excludeExternals: true,
  excludeInternal: true,
  excludeProtected: true,
  blockTags: [...OptionDefaults.blockTags, ...KERNEL_TAGS],
  excludeTags: [...OptionDefaults.excludeTags, ...KERNEL_TAGS],
  validation: { notExported: false },
  groupOrder: ['Functions', 'Shapes', 'Variables', 'Classes', '*'],
  router: 'module',
  entryFileName: 'index',
  flattenOutputFiles: true,
  excludeScopesInPaths: true,
  hidePageHeader: true,
  hideBreadcrumbs: true,
  useCustomAnchors: true,
  customAnchorsFormat: 'curlyBrace',
  expandParameters: true,
  parametersFormat: 'table',
  interfacePropertiesFormat: 'table',
  classPropertiesFormat: 'table',
  typeAliasPropertiesFormat: 'table',
  typeDeclarationFormat: 'table',
  tableColumnSettings: { hideInherited: true, hideModifiers: true, hideOverrides: true, hideSources: true },
  sanitizeComments: true,
  indexFormat: 'table',
};

/** Shapes stand in a group of their own, and each lists its options and points to its picture. */
function presentShape(shape: DeclarationReflection): void {
  if (shape.type?.type !== 'reference' || shape.type.name !== 'Shape') return;
  const link = `/reference/shapes#${shape.name.toLowerCase()}`;
  const [own] = shape.type.typeArguments ?? [];
  const options = own?.type === 'reflection' ? (own.declaration.children ?? []) : [];
  shape.comment?.summary.push(
    { kind: 'text', text: ` See it in [the gallery](${link}).\n` },
    ...options.flatMap(({ name, comment }) => [
      { kind: 'text', text: `\n- \`${name}\`: ` } as const,
      ...(comment?.summary ?? []),
    ]),
  );
  shape.comment?.blockTags.push(new CommentTag('@group', [{ kind: 'text', text: 'Shapes' }]));
}

const app = await Application.bootstrapWithPlugins(options);
app.converter.on(Converter.EVENT_CREATE_DECLARATION, (context, reflection) => {
  if (!reflection.kindOf(ReflectionKind.Module)) return;
  const file = context.getSymbolFromReflection(reflection)?.declarations?.[0].getSourceFile().fileName;
  const entry = entryPoints.get(join(file ?? ''));
  if (!entry) return;
  reflection.name = entry.name;
  if (entry.summary) reflection.comment ??= new Comment([{ kind: 'text', text: entry.summary }]);
});
// TypeDoc drops the arguments of an `import()` type, and a shape's options are one.
app.converter.on(Converter.EVENT_CREATE_DECLARATION, (context, reflection) => {
  if (reflection.type?.type !== 'reference' || reflection.type.name !== 'Shape') return;
  const node = context.getSymbolFromReflection(reflection)?.valueDeclaration;
  if (
    !node ||
    !TypeScript.isVariableDeclaration(node) ||
    !node.type ||
    !TypeScript.isImportTypeNode(node.type)
  )
    return;
  const scope = context.withScope(reflection);
  reflection.type.typeArguments = node.type.typeArguments?.map((type) =>
    app.converter.convertType(scope, type),
  );
});
app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
  for (const reflection of Object.values(project.reflections)) {
    if (reflection.isParameter() && reflection.name === '__namedParameters') reflection.name = 'options';
    if (!reflection.isDeclaration() || !reflection.kindOf(ReflectionKind.Variable)) continue;
    presentShape(reflection);
  }
});
app.renderer.on(PageEvent.END, (page) => {
  page.contents = page.contents?.replace(BARE_SECTIONS, '');
});

const project = await app.convert();
if (project) await app.generateOutputs(project);
if (app.logger.hasErrors()) process.exitCode = 1;
