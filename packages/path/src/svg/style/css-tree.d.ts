// The package's own entry also loads all of CSS's grammar, and its types leave out this one.
declare module 'css-tree/parser' {
  export { parse as default } from 'css-tree';
}
