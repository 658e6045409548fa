packages:
  - packages/*
  - apps/*
  - tooling/*

engineStrict: true

ignoredBuiltDependencies:
  - esbuild
  - webgpu
