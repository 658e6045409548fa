const adapter = await navigator.gpu.requestAdapter();
if (!adapter) throw new Error('The snippets need WebGPU');

export const device = await adapter.requestDevice();
