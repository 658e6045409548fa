// The build writes a namespace's object beside its module, where it would keep every shape in users' bundles.
// So the catalogue takes its namespace from here, and not from index.ts.
export * from './index.ts';
