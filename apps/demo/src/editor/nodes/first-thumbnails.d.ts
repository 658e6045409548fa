/** Made by scripts/first-thumbnails.ts. */
declare module 'virtual:first-thumbnails' {
  const pictures: readonly (string | null)[];
  export default pictures;
}
