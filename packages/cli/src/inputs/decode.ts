import { within } from '../io/messages.ts';

export function decodeText(bytes: Buffer): Promise<string> {
  return within('not UTF-8 text', () => new TextDecoder('utf-8', { fatal: true }).decode(bytes));
}
