import { X } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { Button } from './button.tsx';
import { NoticeToast } from './notice.tsx';

interface DialogProps {
  title: string;
  className?: string;
  onClose(): void;
  /** Stands in the heading's place. */
  heading?: ReactNode;
  /** Stands beside the heading. */
  tools?: ReactNode;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, className, onClose, heading, tools, children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing it gives the focus back.
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={ref}
      aria-label={title}
      className={className}
      onCancel={onClose}
      onPointerDown={({ target }) => target === ref.current && onClose()}
    >
      <header>
        {heading ?? <h2>{title}</h2>}
        {tools}
        <Button bare icon={X} label="Close" onClick={onClose} />
      </header>
      {children}
      <NoticeToast />
    </dialog>
  );
}
