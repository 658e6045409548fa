// Messages at the foot of the page. They pile up until the user does something, so none hides another unread.
import { create } from 'zustand';

/** A button on a notice. */
export interface Remedy {
  readonly label: string;
  run(): unknown;
}

export interface Notice {
  readonly tone: 'info' | 'error';
  /** No two notices have the same. */
  readonly title: string;
  readonly detail?: string;
  readonly remedy?: Remedy;
}

export const useNotices = create<{ notices: readonly Notice[] }>(() => ({ notices: [] }));

let seen: readonly Notice[] = [];

/** The user has gone on to something else, so the notices that are up may give way to later ones. */
export function markSeen(): void {
  seen = useNotices.getState().notices;
}

function dismissWhere(test: (notice: Notice) => boolean): void {
  const { notices } = useNotices.getState();
  if (notices.some(test)) useNotices.setState({ notices: notices.filter((notice) => !test(notice)) });
}

export const dismiss = (title: string) => dismissWhere((notice) => notice.title === title);

export const dismissSeen = () => dismissWhere((notice) => seen.includes(notice));

function post(notice: Notice): void {
  dismissSeen();
  dismiss(notice.title);
  useNotices.setState(({ notices }) => ({ notices: [...notices, notice] }));
}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

export const tell = (title: string, detail?: string, remedy?: Remedy) =>
  post({ tone: 'info', title, detail, remedy });

export const complain = (title: string, error: unknown, remedy?: Remedy) =>
  post({ tone: 'error', title, detail: messageOf(error), remedy });

/** Runs something that may fail, and shows the cause if it does. */
export async function attempt(title: string, work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    complain(title, error);
  }
}
