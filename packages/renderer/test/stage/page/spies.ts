/** What the page has asked of WebGPU. Every call still goes to the real thing. */
export const gpu = { devices: [], pipelines: 0, submits: 0, unfinished: 0, mostUnfinished: 0 };

function after(prototype, name, observe) {
  const original = prototype[name];
  prototype[name] = function (...args) {
    const result = original.apply(this, args);
    observe(result, this);
    return result;
  };
}

if (navigator.gpu) {
  after(GPUAdapter.prototype, 'requestDevice', async (device) => gpu.devices.push(await device));
  for (const kind of ['ComputePipeline', 'ComputePipelineAsync', 'RenderPipeline', 'RenderPipelineAsync']) {
    after(GPUDevice.prototype, `create${kind}`, () => gpu.pipelines++);
  }
  after(GPUQueue.prototype, 'submit', (_, queue) => {
    gpu.submits++;
    gpu.mostUnfinished = Math.max(gpu.mostUnfinished, ++gpu.unfinished);
    queue.onSubmittedWorkDone().then(
      () => gpu.unfinished--,
      () => gpu.unfinished--,
    );
  });
}
