/** The direction of imports between the packages, including those still to be written. */

interface Layer {
  /** Siblings that it may import, with all that they may. `name/entry` grants that entry point alone. */
  runsOn: string[];
  /** Siblings that it may load only through `import()`. */
  onDemand?: string[];
  /** Source files that, with all they import, load nothing but the package and its siblings. */
  selfContained?: string[];
  /** Whether it may import Node's modules outright. The rest also run in browsers. */
  node?: boolean;
}

export const LAYERS: Record<string, Layer> = {
  cli: { runsOn: ['visualizer', 'engines', 'bake', 'compiler'], node: true },
  visualizer: { runsOn: ['renderer'], onDemand: ['contour'] },
  renderer: { runsOn: ['scene', 'wgsl'], onDemand: ['raster'] },
  engines: { runsOn: ['shader'] },
  bake: { runsOn: ['contour', 'text'] },
  contour: { runsOn: ['raster', 'path'] },
  text: { runsOn: ['path'] },
  kit: { runsOn: ['scene'] },
  path: { runsOn: ['scene'] },
  raster: { runsOn: ['scene', 'compiler/internal/passes', 'compiler/internal/simd'] },
  scene: { runsOn: ['field'] },
  wgsl: { runsOn: ['shader'] },
  shader: { runsOn: ['scene', 'compiler/internal/passes', 'compiler/internal/shaders'] },
  field: { runsOn: [], selfContained: ['src/index.ts', 'src/math.ts', 'src/custom.ts'] },
  compiler: {
    runsOn: ['field'],
    selfContained: ['src/internal/passes.ts', 'src/internal/shaders.ts', 'src/internal/simd.ts'],
    node: true,
  },
};

/** The siblings and entry points that a package reaches: statically, or in any way at all. */
export function reach(name: string, { onDemand }: { onDemand: boolean }): Set<string> {
  const reached = new Set([name]);
  // A Set's iterator also visits what is added along the way.
  for (const grant of reached) {
    const layer = LAYERS[grant.split('/')[0]];
    for (const next of [...layer.runsOn, ...((onDemand && layer.onDemand) || [])]) reached.add(next);
  }
  reached.delete(name);
  return reached;
}
