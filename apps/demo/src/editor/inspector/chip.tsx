import type { ComponentProps } from 'react';

/** A button that stands for a node or a component. Its children go before its label. */
export function Chip({ label, children, ...rest }: ComponentProps<'button'> & { label?: string }) {
  return (
    <button type="button" className="chip" {...rest}>
      {children}
      <span>{label}</span>
    </button>
  );
}
