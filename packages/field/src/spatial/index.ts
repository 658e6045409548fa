// Values that differ from point to point, and fields made of them. They combine through the functions of `animate`.
export { displace, formula, warp } from './fields.ts';
export * from './library/index.ts';
export { cell, fieldNormal, fieldValue, position } from './sources.ts';
