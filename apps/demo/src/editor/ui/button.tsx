import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';

interface ButtonProps extends ComponentProps<'button'> {
  icon?: LucideIcon;
  label: string;
  /** Shows the icon alone, and the label on hover. */
  bare?: boolean;
  /** The key that does the same. */
  hint?: string;
}

export function Button({ icon: Icon, label, bare, hint, className = '', children, ...others }: ButtonProps) {
  const title = hint ? `${label} (${hint})` : bare ? label : undefined;
  return (
    <button
      type="button"
      className={`button ${bare ? 'bare' : ''} ${className}`}
      aria-label={label}
      title={title}
      {...others}
    >
      {Icon && <Icon size={16} aria-hidden />}
      {!bare && <span>{children ?? label}</span>}
    </button>
  );
}
