// Writes src/generated/. The second step imports the package's source, which needs the first's file.
await import('./list-shape-kernels.ts');
await import('./store-kernels.ts');

export {};
