import type { ComponentProps, CSSProperties } from 'react';

interface SliderProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string;
  min: number;
  max: number;
  value: number;
  onChange(value: number): void;
}

export function Slider({ label, onChange, ...others }: SliderProps) {
  const { min, max, value } = others;
  const shareOf = (number: number) => Math.min(1, Math.max(0, (number - min) / (max - min || 1)));
  // The track is filled from 0, which may be in its middle.
  const ends = [shareOf(0), shareOf(value)];
  const style = { '--from': Math.min(...ends), '--to': Math.max(...ends) } as CSSProperties;
  return (
    <input
      type="range"
      aria-label={label}
      style={style}
      onChange={({ target }) => onChange(target.valueAsNumber)}
      {...others}
    />
  );
}
