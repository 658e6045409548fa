// `built-ins.ts` takes its namespace from here, for the reason that ../everything.ts gives.
export * from '../internal/kernels.ts';
