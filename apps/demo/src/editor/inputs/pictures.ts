/** A picture's pixels, scaled down if need be so that its longer side has at most this many. */
export async function readPixels(file: Blob, longestSide: number): Promise<ImageData> {
  const picture = await createImageBitmap(file).catch(() => {
    throw new Error('It is damaged, or not a picture that this browser can read.');
  });
  const shrink = Math.min(1, longestSide / Math.max(picture.width, picture.height));
  const [width, height] = [picture.width, picture.height].map((side) =>
    Math.max(1, Math.round(side * shrink)),
  );
  const context = new OffscreenCanvas(width, height).getContext('2d');
  if (!context) throw new Error('This browser can’t read pixels.');
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}
