import { expect, onTestFinished, test, vi } from 'vitest';
import { Progress } from '../src/io/progress.ts';

/** What is written for work that takes `seconds`, and reports ten times. */
function outputOf(seconds: number, isTTY: boolean): string {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  let output = '';
  const progress = new Progress('Work', { isTTY, write: (text) => (output += text) });
  for (let step = 1; step <= 10; step++) {
    vi.advanceTimersByTime(100 * seconds);
    progress.report(step / 10);
  }
  progress.end();
  return output;
}

test('short work is silent', () => {
  expect(outputOf(0.9, true)).toBe('');
});

test('a log gets a line every few seconds', () => {
  expect(outputOf(10, false)).toBe('Work: 10%\nWork: 60%\n');
});

test('a terminal gets one line, which is cleared at the end', () => {
  expect(outputOf(1.3, true).split('\r\x1b[K')).toEqual(['', 'Work: 80%', 'Work: 90%', '']);
});
