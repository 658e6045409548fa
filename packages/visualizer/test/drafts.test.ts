import { expect, onTestFinished, test, vi } from 'vitest';
import { withDrafts } from '../src/element/displays/drafts.ts';

/** The detail of each frame through a short drag and the rest after it, on a pretend clock. */
async function detailsOfDrag(fullCost) {
  vi.useFakeTimers();
  vi.stubGlobal('requestAnimationFrame', (callback) => setTimeout(callback, 16));
  onTestFinished(() => void vi.useRealTimers().unstubAllGlobals());
  const details = [];
  const display = withDrafts({ signal: new AbortController().signal }, (_, detail) => {
    details.push(detail);
    return new Promise((resolve) => setTimeout(resolve, fullCost * detail ** 2));
  });
  for (const pause of [500, 50, 50, 500]) {
    display.show({});
    await vi.advanceTimersByTimeAsync(pause);
  }
  return details;
}

test('a slow view is drawn coarsely while it changes, and in full when it rests', async () => {
  expect(await detailsOfDrag(100)).toEqual([1, 0.5, 0.5, 0.5, 1]);
});

test('a quick view is always drawn in full', async () => {
  expect(await detailsOfDrag(8)).toEqual([1, 1, 1, 1]);
});
