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

/** The buffers that one pass binds, in order, after the two uniforms. A picture, and the atlas of images, come last. */
export type Bindings = Readonly<Partial<Record<BufferName, 'read' | 'write' | 'atomic'> & { atlas: 'read' }>>;

/** The buffers as a list. */
export function listBindings({ atlas: _, ...buffers }: Bindings) {
  return Object.entries(buffers).map(([name, access], index) => ({
    name: name as BufferName,
    access,
    binding: index + 2,
  }));
}

/** After the most buffers that any device lets a pass bind. */
export const PICTURE_BINDING = 10;
export const ATLAS_BINDING = 11;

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
    bindings.atlas ? declare(ATLAS_BINDING, 'var atlas: texture_2d_array<f32>') : '',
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
  if (bindings.atlas)
    entries.push({ binding: ATLAS_BINDING, visibility, texture: { viewDimension: '2d-array' } });
  return device.createBindGroupLayout({ entries });
}
