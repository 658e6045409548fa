import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { find } from '../shell/elements.ts';
import { restoreTheme } from '../shell/theme.ts';
import { App } from './app.tsx';
import { startAutosave } from './state/autosave.ts';
import { followDrawings } from './state/clock.ts';
import { keepFocusInPanes } from './state/focus.ts';
import { openFirst } from './state/opening.ts';
import { listenToPage } from './state/shortcuts.ts';

restoreTheme();
startAutosave();
followDrawings();
// Not awaited: chunks that load on demand import from this one, and would wait for it.
openFirst().then(() => {
  listenToPage();
  keepFocusInPanes();
  createRoot(find('#editor')).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
});
