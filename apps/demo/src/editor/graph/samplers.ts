import type { Seed } from './insert.ts';
import { toGradient } from './stripes.ts';

/** The ways to turn a field's value into ink. Each is ordinary paint, set up to do that. */
export const SAMPLERS: readonly { id: string; label: string; help: string; seed: Seed }[] = [
  {
    id: 'sampler:crisp',
    label: 'Crisp edge',
    help: 'An edge one pixel wide, at any zoom and under any stretch.',
    seed: { kind: 'layer', values: { feather: 0 } },
  },
  {
    id: 'sampler:soft',
    label: 'Soft edge',
    help: 'Fades across the edge, over the width of the layer’s feather.',
    seed: { kind: 'layer', values: { feather: 24 } },
  },
  {
    id: 'sampler:stripes',
    label: 'Stripes',
    help: 'Even bands that follow the edge inward.',
    seed: {
      kind: 'fill:ramp',
      values: {
        from: 0,
        to: -96,
        ...toGradient({ count: 8, share: 0.5, color: '#3b6ff0', gap: 'transparent' }),
      },
    },
  },
];
