import { useId } from 'react';

interface SegmentsProps<Value extends string> {
  label: string;
  options: readonly { value: Value; label: string; help?: string }[];
  value: Value | undefined;
  onChange(value: Value): void;
  className?: string;
}

/** A row of which one is chosen. */
export function Segments<Value extends string>({
  label,
  options,
  value,
  onChange,
  className = 'segments',
}: SegmentsProps<Value>) {
  const name = useId();
  return (
    <div className={className} role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option.value} title={option.help}>
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {option.label}
        </label>
      ))}
    </div>
  );
}
