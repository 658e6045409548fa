import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { useEffect } from 'react';
import { dismiss, useNotice } from '../state/notices.ts';
import { Button } from './button.tsx';

const BRIEF_MS = 2500;

/** The latest notice. One with something to read stays until it is dismissed. */
export function NoticeToast() {
  const notice = useNotice((state) => state.notice);
  useEffect(() => {
    if (!notice || notice.detail) return;
    const timer = setTimeout(dismiss, BRIEF_MS);
    return () => clearTimeout(timer);
  }, [notice]);
  const Icon = notice?.tone === 'error' ? CircleAlert : CircleCheck;
  return (
    <div className="notices" aria-live="polite">
      {notice && (
        <div className="notice" data-tone={notice.tone} role={notice.tone === 'error' ? 'alert' : undefined}>
          <Icon size={18} aria-hidden />
          <div>
            <strong>{notice.title}</strong>
            {notice.detail && <p>{notice.detail}</p>}
          </div>
          <Button bare icon={X} label="Dismiss" onClick={dismiss} />
        </div>
      )}
    </div>
  );
}
