/** What the page has done with WebGPU. Every call still goes to the real thing. */
export const gpu = {
  /** Buffers, textures and devices that were made and not destroyed, whether or not anything still refers to them. */
  undestroyed: 0,
  /** Their bytes, for buffers. */
  bufferBytes: 0,
};

const alive = new WeakSet();

function created(resource) {
  alive.add(resource);
  gpu.undestroyed++;
  gpu.bufferBytes += resource.size ?? 0;
  return resource;
}

function wrap(prototype, name, observe) {
  const original = prototype[name];
  prototype[name] = function (...args) {
    return observe(original.apply(this, args), this);
  };
}

wrap(GPUAdapter.prototype, 'requestDevice', (device) => device.then(created));
wrap(GPUDevice.prototype, 'createBuffer', created);
wrap(GPUDevice.prototype, 'createTexture', created);
for (const { prototype } of [GPUDevice, GPUBuffer, GPUTexture]) {
  wrap(prototype, 'destroy', (_, resource) => {
    if (!alive.delete(resource)) return;
    gpu.undestroyed--;
    gpu.bufferBytes -= resource.size ?? 0;
  });
}
