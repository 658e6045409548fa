/** Every buffer that a pass can bind, and its type in WGSL. */
export const BUFFERS = {
  runs: 'array<Run>',
  inputs: 'array<u32>',
  values: 'array<f32>',
  columns: 'array<f32>',
  frames: 'array<Frame>',
  operators: 'array<Operator>',
  leaves: 'array<vec4u>',
  entries: 'array<u32>',
  owners: 'array<u32>',
  tiles: 'array<vec2u>',
  survivors: 'array<u32>',
  counters: 'array<u32>',
  blurs: 'array<u32>',
} as const;

export type BufferName = keyof typeof BUFFERS;

/** The buffers that one pass binds, in order, after the two uniforms. A picture, if any, comes last. */
export type Bindings = Readonly<Partial<Record<BufferName, 'read' | 'write' | 'atomic'>>>;

/** Bindings as a list. */
export function listBindings(bindings: Bindings) {
  return Object.entries(bindings).map(([name, access], index) => ({
    name: name as BufferName,
    access,
    binding: index + 2,
  }));
}

/** After the most buffers that any device lets a pass bind. */
export const PICTURE_BINDING = 10;

/** The WGSL that declares a pass's bindings. */
export function declareBindings(bindings: Bindings, picture?: GPUTextureFormat): string {
  const declare = (binding: number, variable: string) => `@group(0) @binding(${binding}) ${variable};`;
  return [
    declare(0, 'var<uniform> view: View'),
    declare(1, 'var<uniform> level: Level'),
    ...listBindings(bindings).map(({ name, access, binding }) => {
      const type = access === 'atomic' ? 'array<atomic<u32>>' : BUFFERS[name];
      return declare(binding, `var<storage, ${access === 'read' ? 'read' : 'read_write'}> ${name}: ${type}`);
    }),
    picture ? declare(PICTURE_BINDING, `var picture: texture_storage_2d<${picture}, write>`) : '',
  ].join('\n');
}

/** The layout that matches {@link declareBindings}. */
export function bindGroupLayout(
  device: GPUDevice,
  bindings: Bindings,
  picture?: GPUTextureFormat,
): GPUBindGroupLayout {
  const visibility = GPUShaderStage.COMPUTE;
  const entries: GPUBindGroupLayoutEntry[] = [0, 1].map((binding) => ({ binding, visibility, buffer: {} }));
  for (const { access, binding } of listBindings(bindings)) {
    entries.push({
      binding,
      visibility,
      buffer: { type: access === 'read' ? 'read-only-storage' : 'storage' },
    });
  }
  if (picture) entries.push({ binding: PICTURE_BINDING, visibility, storageTexture: { format: picture } });
  return device.createBindGroupLayout({ entries });
}
