export const DIRECTIONS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Calls `step` with a move in CSS pixels for each arrow key pressed on an element. Shift goes further. */
export function onArrows(element: HTMLElement, pixels: number, step: (dx: number, dy: number) => void): void {
  element.addEventListener('keydown', (event) => {
    const direction = DIRECTIONS[event.key];
    if (!direction || event.altKey || event.metaKey) return;
    event.preventDefault();
    const distance = event.shiftKey ? pixels * 5 : pixels;
    step(direction[0] * distance, direction[1] * distance);
  });
}
