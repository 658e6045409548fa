import { parseScene } from '@isofield/scene';
import { decodeText } from './decode.ts';
import type { InputKind } from './kind.ts';

export const sceneFile: Pick<InputKind, 'read'> = {
  read: async (bytes) => ({ scene: parseScene(decodeText(bytes)) }),
};
