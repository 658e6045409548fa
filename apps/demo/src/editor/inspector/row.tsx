import type { ReactNode } from 'react';

interface RowProps {
  label: ReactNode;
  help?: string;
  /** Buttons at its end. */
  actions?: ReactNode;
  children?: ReactNode;
}

/** One line of the inspector. Its controls name themselves to screen readers. */
export function Row({ label, help, actions, children }: RowProps) {
  return (
    <div className="row">
      <span className="label" title={help}>
        {label}
      </span>
      <div className="control">{children}</div>
      <div className="actions">{actions}</div>
    </div>
  );
}
