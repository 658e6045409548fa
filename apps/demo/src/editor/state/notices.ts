import { create } from 'zustand';

export interface Notice {
  readonly tone: 'info' | 'error';
  readonly title: string;
  readonly detail?: string;
}

export const useNotice = create<{ notice?: Notice }>(() => ({}));

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

export const tell = (title: string, detail?: string) =>
  useNotice.setState({ notice: { tone: 'info', title, detail } });

export const complain = (title: string, error: unknown) =>
  useNotice.setState({ notice: { tone: 'error', title, detail: messageOf(error) } });

export const dismiss = () => useNotice.setState({ notice: undefined });

/** Runs something that may fail, and shows the cause if it does. */
export async function attempt(title: string, work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    complain(title, error);
  }
}
