// Interval arithmetic on kernels. It is apart from the graph, so that a page loads it only with a scene that needs it.
export { boundProgram } from '../intervals/bound.ts';
export { intervalProgram } from '../intervals/program.ts';
