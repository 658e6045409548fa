import { sharedDevice } from '@isofield/harness';

/** Compiles WGSL, and throws on any message, warnings included. */
export async function compile(code: string): Promise<GPUShaderModule> {
  const device = await sharedDevice();
  device.pushErrorScope('validation');
  const module = device.createShaderModule({ code });
  await device.popErrorScope();
  const { messages } = await module.getCompilationInfo();
  if (messages.length === 0) return module;
  const lines = code.split('\n');
  throw new Error(messages.map(({ message, lineNum }) => `${message}\n${lines[lineNum - 1]}`).join('\n'));
}

/**
 * Compiles a shader that works out `result`, a vec4f, from `input(0)`, `input(1)`… and returns a function that runs
 * it on rows of inputs. It takes group 1 for itself; `resources` fill group 0.
 */
export async function prepareCompute(
  declarations: string,
  statements: string,
  layouts: GPUBindGroupLayoutEntry[] = [],
) {
  const device = await sharedDevice();
  const module = await compile(`${declarations}
    @group(1) @binding(0) var<storage> testInputs: array<f32>;
    @group(1) @binding(1) var<storage, read_write> testResults: array<vec4f>;
    var<private> testRow: u32;
    fn input(column: u32) -> f32 {
      return testInputs[testRow * (arrayLength(&testInputs) / arrayLength(&testResults)) + column];
    }
    @compute @workgroup_size(32) fn testMain(@builtin(global_invocation_id) id: vec3u) {
      if (id.x >= arrayLength(&testResults)) { return; }
      testRow = id.x;
      var result = vec4f();
      ${statements}
      testResults[id.x] = result;
    }`);
  const own = (['read-only-storage', 'storage'] as const).map((type, binding) => ({
    binding,
    visibility: GPUShaderStage.COMPUTE,
    buffer: { type },
  }));
  const groups = [layouts, own];
  const bindGroupLayouts = groups.map((entries) => device.createBindGroupLayout({ entries }));
  const pipeline = await device.createComputePipelineAsync({
    layout: device.createPipelineLayout({ bindGroupLayouts }),
    compute: { module },
  });

  return async (rows: number[][], resources: Float32Array[] = []): Promise<number[][]> => {
    const width = rows.reduce((widest, row) => Math.max(widest, row.length), 1);
    const inputs = new Float32Array(rows.length * width);
    for (const [index, row] of rows.entries()) inputs.set(row, index * width);
    const { STORAGE, UNIFORM, COPY_SRC, COPY_DST, MAP_READ } = GPUBufferUsage;
    const buffers = [resources, [inputs, new Float32Array(rows.length * 4)]].map((group) =>
      group.map((data) => {
        const buffer = device.createBuffer({
          size: data.byteLength,
          usage: STORAGE | UNIFORM | COPY_SRC | COPY_DST,
        });
        device.queue.writeBuffer(buffer, 0, data);
        return buffer;
      }),
    );
    const readback = device.createBuffer({ size: rows.length * 16, usage: MAP_READ | COPY_DST });
    const encoder = device.createCommandEncoder();
    const pass = encoder.beginComputePass();
    pass.setPipeline(pipeline);
    for (const [group, layout] of bindGroupLayouts.entries()) {
      const entries = groups[group].map(({ binding }, index) => ({
        binding,
        resource: { buffer: buffers[group][index] },
      }));
      pass.setBindGroup(group, device.createBindGroup({ layout, entries }));
    }
    pass.dispatchWorkgroups(Math.ceil(rows.length / 32));
    pass.end();
    encoder.copyBufferToBuffer(buffers[1][1], 0, readback, 0, readback.size);
    device.queue.submit([encoder.finish()]);
    await readback.mapAsync(GPUMapMode.READ);
    const results = new Float32Array(readback.getMappedRange().slice(0));
    for (const buffer of [readback, ...buffers.flat()]) buffer.destroy();
    return rows.map((_, index) => [...results.subarray(index * 4, index * 4 + 4)]);
  };
}
