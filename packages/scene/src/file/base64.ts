// Every runtime has these two, but the language's own types don't.
declare function atob(base64: string): string;
declare function btoa(bytes: string): string;

/** Bytes to one call of `String.fromCharCode`, which takes them as arguments. A spread is far slower. */
const BYTES_AT_ONCE = 8192;

export function toBase64(bytes: Uint8Array | Uint8ClampedArray): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += BYTES_AT_ONCE)
    text += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + BYTES_AT_ONCE));
  return btoa(text);
}

/** The bytes, or undefined if the text is not base64. */
export function fromBase64(base64: string): Uint8Array | undefined {
  let text: string;
  try {
    text = atob(base64);
  } catch {
    return undefined;
  }
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
