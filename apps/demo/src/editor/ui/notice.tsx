import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { useEffect } from 'react';
import { dismiss, type Notice, useNotices } from '../state/notices.ts';
import { Button } from './button.tsx';

const BRIEF_MS = 2500;

/** One with something to read stays until it is dismissed. */
function Toast({ notice }: { notice: Notice }) {
  const { tone, title, detail, remedy } = notice;
  useEffect(() => {
    if (notice.detail) return;
    const timer = setTimeout(dismiss, BRIEF_MS, notice.title);
    return () => clearTimeout(timer);
  }, [notice]);
  const Icon = tone === 'error' ? CircleAlert : CircleCheck;
  const takeRemedy = () => {
    dismiss(title);
    remedy?.run();
  };
  return (
    <div className="notice" data-tone={tone} role={tone === 'error' ? 'alert' : undefined}>
      <Icon size={18} aria-hidden />
      <div>
        <strong>{title}</strong>
        {detail && <p>{detail}</p>}
        {remedy && <Button label={remedy.label} className="outlined" onClick={takeRemedy} />}
      </div>
      <Button bare icon={X} label="Dismiss" onClick={() => dismiss(title)} />
    </div>
  );
}

export function NoticeToast() {
  const notices = useNotices((state) => state.notices);
  return (
    <div className="notices" aria-live="polite">
      {notices.map((notice) => (
        <Toast key={notice.title} notice={notice} />
      ))}
    </div>
  );
}
