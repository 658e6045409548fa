import { base, withProjects } from './vitest.ts';

// The same tests on siblings as they were built. Node loads those itself, which takes about half the time.
export default withProjects({
  ...base,
  ssr: { resolve: { conditions: ['node', 'import', 'default'] } },
  test: { ...base.test, server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } } },
});
