import { closeDialog } from '../state/workspace.ts';
import { Dialog } from './dialog.tsx';

const SECTIONS: Record<string, [action: string, how: string][]> = {
  Graph: [
    ['Add a node', '[A], or double-click'],
    ['Apply an operator', 'Select a field, then add it'],
    ['Wire', 'Drag from a dot to a port or a card'],
    ['Select several', '[Shift] and click or drag'],
    ['Delete nodes or a wire', '[Delete]'],
    ['Copy, paste, duplicate', '[Ctrl] [C] [V] [D]'],
    ['Tidy, fit', '[L] [F]'],
    ['Frame nodes, or take them out', '[J]'],
  ],
  Components: [
    ['Make one of the selection', '[Ctrl] [G]'],
    ['Ungroup', '[Ctrl] [Shift] [G]'],
    ['Enter, leave', '[E] or double-click; [Esc]'],
    ['Add an input', 'Drag from New input to a card'],
    ['Add a use', '[A] lists yours and the kit'],
  ],
  Canvas: [
    ['Select and move', 'Click and drag a shape'],
    ['Go into a group', 'Double-click, or [Ctrl] and click'],
    ['Resize, turn', 'Drag a handle; [Shift] snaps'],
    ['Pan, zoom', 'Drag the background; scroll or pinch'],
    ['Play, pause', '[Space]'],
    ['Bring in a file', 'Drop an SVG, a picture or a font'],
  ],
  'Keyboard alone': [
    ['Select a node', '[Tab] to it, then [Enter]'],
    ['Go to its options, and back', '[O] [G]'],
    ['Leave a text box', '[Esc]'],
    ['Move a node or a handle', 'Arrows; [Shift] goes further'],
    ['Wire, or animate', 'The link button beside an option'],
    ['Undo, redo', '[Ctrl] [Z], with [Shift]'],
  ],
};

export default function Help() {
  return (
    <Dialog title="How it works" className="help" onClose={closeDialog}>
      <div className="scroll">
        <p>
          Each shape is a field: it knows how far every point is from its edge. Wire fields through operators
          into the scene, and they melt, cut and outline each other at any zoom.
        </p>
        {Object.entries(SECTIONS).map(([title, rows]) => (
          <section key={title}>
            <h3>{title}</h3>
            <dl>
              {rows.map(([action, how]) => (
                <div key={action}>
                  <dt>{action}</dt>
                  <dd>
                    {how
                      .split(/[[\]]/)
                      .map((part, index) => (index % 2 ? <kbd key={part}>{part}</kbd> : part))}
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
