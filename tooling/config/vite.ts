/** The export condition under which workspace packages resolve to their source. */
export const SOURCE_CONDITION = '@isofield/source';

/** A Vite plugin that imports a `.wgsl` file as a string, as the packages' own build does. */
export function wgslAsText() {
  return {
    name: 'wgsl-as-text',
    transform: (code: string, id: string) =>
      id.endsWith('.wgsl') ? { code: `export default ${JSON.stringify(code)};`, map: null } : null,
  };
}
