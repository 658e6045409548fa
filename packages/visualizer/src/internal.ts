// The check of a view's style, which `cli` runs before it loads anything.
export { checkStyle } from './render-view.ts';
