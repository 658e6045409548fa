// The catalogue takes its namespace from here, for the reason that ../everything.ts gives.
export * from './index.ts';
