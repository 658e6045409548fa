export type { Contour } from '@isofield/field';
export { contour, contourArcs } from './contour.ts';
export { toDXF } from './files/dxf.ts';
export type { ToDXFOptions } from './files/sheet.ts';
export { type ToSVGOptions, toSVG } from './files/svg.ts';
export { type FitArcsOptions, fitArcs } from './fit-arcs.ts';
export type { ContourOptions } from './options.ts';
export { type RedistanceOptions, redistance } from './redistance.ts';
