import { circle, evaluate } from '@isofield/field';
import { createRenderer } from '@isofield/renderer';

export const distance: number = evaluate(circle({ radius: 2 }), 3, 4);
// @ts-expect-error An unknown option is caught, so the types have not decayed to `any`.
circle({ diameter: 4 });

// The renderer brings WebGPU's types with it.
export const open = (device: GPUDevice) => createRenderer({ device });
