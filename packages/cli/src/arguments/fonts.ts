import type { Option } from 'commander';
import { repeatable } from './params.ts';

export function fallbackOption(): Option {
  return repeatable(
    '--fallback-font <file>',
    'a font for the characters that those before it lack; repeatable',
  );
}
