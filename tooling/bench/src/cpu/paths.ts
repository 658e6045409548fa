import { evaluate } from '@isofield/field';
import { fromPath } from '@isofield/path';
import type { Row } from './rows.ts';

const PROBES = 1000;

/** Spikes from radius 90 out to 100, whose boxes overlap those of thousands of others. */
function star(count: number): string {
  const points = Array.from({ length: count }, (_, index) =>
    polar(index % 2 === 0 ? 90 : 100, index / count),
  );
  return `M${points.join(' ')}Z`;
}

function polar(radius: number, turns: number): [number, number] {
  return [radius * Math.cos(2 * Math.PI * turns), radius * Math.sin(2 * Math.PI * turns)];
}

/** A long path. Its baseline is ten that are a tenth as long, so linear time would give 1×. */
export function longPathRow(share: number): Row {
  const count = 20 * Math.ceil(5000 * share);
  return {
    name: `fromPath, ${count.toLocaleString('en')} segments`,
    target: 0.5,
    build() {
      const [long, short] = [star(count), star(count / 10)];
      function check(): number {
        const field = fromPath(long);
        for (let probe = 0; probe < PROBES; probe++) {
          // Straight out from a spike, its tip is nearest.
          const tip = 2 * Math.floor((probe * count) / (2 * PROBES)) + 1;
          const value = evaluate(field, ...polar(105, tip / count));
          if (!(Math.abs(value - 5) < 1e-9))
            throw new Error(`5 out from point ${tip}, the value is ${value}`);
        }
        return PROBES;
      }
      return { run: () => fromPath(long), check, baseline: { run: () => fromPath(short), scale: 10 } };
    },
  };
}
