import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { requestDevice } from '../src/gpu.ts';

test('a device runs a compute shader, within default limits', async () => {
  const device = await requestDevice();
  expect(device.limits.maxStorageBuffersPerShaderStage).toBe(8);
  expect(device.limits.maxStorageBufferBindingSize).toBe(128 * 2 ** 20);

  const code = `@group(0) @binding(0) var<storage, read_write> squares: array<u32>;
    @compute @workgroup_size(4) fn main(@builtin(local_invocation_index) i: u32) { squares[i] = i * i; }`;
  const pipeline = device.createComputePipeline({
    layout: 'auto',
    compute: { module: device.createShaderModule({ code }) },
  });
  const buffer = device.createBuffer({ size: 16, usage: GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC });
  const readback = device.createBuffer({
    size: 16,
    usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST,
  });
  const encoder = device.createCommandEncoder();
  const pass = encoder.beginComputePass();
  pass.setPipeline(pipeline);
  pass.setBindGroup(
    0,
    device.createBindGroup({
      layout: pipeline.getBindGroupLayout(0),
      entries: [{ binding: 0, resource: { buffer } }],
    }),
  );
  pass.dispatchWorkgroups(1);
  pass.end();
  encoder.copyBufferToBuffer(buffer, 0, readback, 0, 16);
  device.queue.submit([encoder.finish()]);
  await readback.mapAsync(GPUMapMode.READ);
  expect([...new Uint32Array(readback.getMappedRange())]).toEqual([0, 1, 4, 9]);
});

function runWithDevice(statements: string) {
  const entry = new URL('../src/gpu.ts', import.meta.url);
  const script = `const device = await (await import('${entry}')).requestDevice(); ${statements}`;
  return spawnSync(process.execPath, ['--import', 'tsx', '--input-type=module', '--eval', script], {
    encoding: 'utf8',
  });
}

test('a process that holds a device exits by itself', () => {
  expect(runWithDevice('await device.queue.onSubmittedWorkDone();').status).toBe(0);
});

test('an uncaptured validation error is fatal', () => {
  const { status, stderr } = runWithDevice('device.createBuffer({ size: 4, usage: 0 });');
  expect(status).toBe(1);
  expect(stderr).toContain('Uncaptured WebGPU error');
});
