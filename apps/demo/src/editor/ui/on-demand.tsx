import { Component, type ReactNode, Suspense } from 'react';
import { complain } from '../state/notices.ts';

/** Shows a part that may have to load. If it fails, as loading does offline, the rest of the editor carries on. */
export class OnDemand extends Component<{ children: ReactNode; onFailure?(): void }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError() {
    return { hasFailed: true };
  }

  override componentDidCatch(error: unknown): void {
    complain('Part of the editor failed. Reload the page; your work is kept', error);
    this.props.onFailure?.();
  }

  override render(): ReactNode {
    return !this.state.hasFailed && <Suspense>{this.props.children}</Suspense>;
  }
}
