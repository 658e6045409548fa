import { FORMULA } from '../graph/catalogue.ts';

/** What most drawings are made of, and other words that people look for them by. */
export const COMMON: Record<string, string> = {
  circle: 'disc dot',
  box: 'rectangle square',
  star: '',
  smoothUnion: 'melt merge metaball blob',
  subtract: 'minus difference cut hole',
  ring: 'outline stroke onion shell',
  layer: 'paint fill color style',
  group: 'folder opacity mask clip blur',
  [FORMULA]: 'expression math equation',
};

/** Other words that people look for the rest by. */
export const KEYWORDS: Record<string, string> = {
  formula: 'implicit equation threshold',
  displace: 'distort erode dissolve bump offset',
  warp: 'distort domain uv',
  position: 'uv coordinates point xy',
  cell: 'index copy id grid',
  fieldValue: 'distance sdf sample',
  fieldNormal: 'direction gradient slope',
  random: 'hash white noise',
  gradientNoise: 'perlin simplex',
  fractalNoise: 'fbm clouds turbulence smoke',
  cellularNoise: 'voronoi worley',
  checkers: 'chessboard checkerboard',
  hexagons: 'honeycomb',
  wedges: 'rays sunburst',
  dither: 'bayer',
  cosinePalette: 'rainbow color',
  colorRamp: 'gradient map color',
  hardMask: 'sampler threshold cut-off aliased edge',
  softMask: 'sampler soft edge feather',
  crispMask: 'sampler crisp edge antialiased',
  stripeMask: 'sampler stripes bands contours',
  backdrop: 'liquid glass frost refraction blur',
  texture: 'image picture photo',
};
