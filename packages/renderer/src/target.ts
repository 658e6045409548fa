import { checkNames, reject } from '@isofield/field/internal/checks';
import { compositeSource, type PictureFormat } from './shaders/sources.ts';

/** The render pass that a drawable will be drawn in. */
export interface PrepareOptions {
  /** The format of the pass's colour attachment. */
  readonly format: GPUTextureFormat;
  /** Samples to a pixel in the pass's attachments, as for MSAA. Default 1. */
  readonly sampleCount?: number;
  /** The format of the pass's depth attachment, if it has one. Depth is neither tested nor written. */
  readonly depthFormat?: GPUTextureFormat;
  /**
   * What the fragment shader writes. By default linear light for `-srgb` and float formats, and sRGB for the
   * others. A float canvas wants `'srgb'`.
   */
  readonly colorSpace?: 'srgb' | 'linear';
}

/** A checked target. */
export interface Target extends PrepareOptions {
  readonly sampleCount: number;
  readonly colorSpace: 'srgb' | 'linear';
  /** The format of the picture that the compute passes write. */
  readonly picture: PictureFormat;
}

/** What shaders write to and read from a texture of this format, unless the caller says otherwise. */
export const colorSpaceOf = (format: GPUTextureFormat): Target['colorSpace'] =>
  /(-srgb|float)$/.test(format) ? 'linear' : 'srgb';

/** Checks a target's options and fills in its defaults. */
export function toTarget(options: PrepareOptions): Target {
  checkNames('prepare', options, ['format', 'sampleCount', 'depthFormat', 'colorSpace']);
  const { format, sampleCount = 1, depthFormat } = options;
  if (typeof format !== 'string') reject('prepare: format', 'a texture format such as "bgra8unorm"', format);
  if (sampleCount !== 1 && sampleCount !== 4) reject('prepare: sampleCount', '1 or 4', sampleCount);
  const { colorSpace = colorSpaceOf(format) } = options;
  if (colorSpace !== 'srgb' && colorSpace !== 'linear')
    reject('prepare: colorSpace', '"srgb" or "linear"', colorSpace);
  const picture = colorSpace === 'srgb' && format.endsWith('8unorm') ? 'rgba8unorm' : 'rgba16float';
  return { format, sampleCount, depthFormat, colorSpace, picture };
}

/** Compiles the draw that lays a picture over a target. */
export function compileComposite(device: GPUDevice, target: Target): Promise<GPURenderPipeline> {
  const { format, depthFormat } = target;
  const module = device.createShaderModule({ label: 'isofield composite', code: compositeSource });
  const over: GPUBlendComponent = { srcFactor: 'one', dstFactor: 'one-minus-src-alpha' };
  const canBlend = !format.endsWith('32float') || device.features.has('float32-blendable');
  return device.createRenderPipelineAsync({
    label: 'isofield composite',
    layout: 'auto',
    vertex: { module },
    fragment: {
      module,
      constants: { IS_LINEAR: Number(target.colorSpace === 'linear') },
      targets: [{ format, ...(canBlend && { blend: { color: over, alpha: over } }) }],
    },
    multisample: { count: target.sampleCount },
    ...(depthFormat && {
      depthStencil: { format: depthFormat, depthWriteEnabled: false, depthCompare: 'always' },
    }),
  });
}
