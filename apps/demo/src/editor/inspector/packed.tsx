import type { Value } from '../graph/graph.ts';
import { attempt } from '../state/notices.ts';
import { Entry } from '../ui/entry.tsx';
import { parseNumber } from './numbers.ts';

const MOST_SHOWN = 2000;

interface PackedProps {
  label: string;
  numbers: readonly Value[];
  onChange(numbers: number[]): void;
}

/** The numbers of all instances, end to end. */
export function PackedInput({ label, numbers, onChange }: PackedProps) {
  if (numbers.length > MOST_SHOWN)
    return <span className="quiet">{numbers.length.toLocaleString('en')} numbers</span>;
  const commit = (text: string) =>
    attempt(`${label} is unchanged`, () => onChange((text.match(/[^\s,;[\]]+/g) ?? []).map(parseNumber)));
  return (
    <Entry
      aria-label={label}
      title="The numbers of all instances, end to end"
      value={numbers.join(', ')}
      onCommit={commit}
    />
  );
}
