import { Handle, Position } from '@xyflow/react';
import { Plus } from 'lucide-react';

/** Stands on a component's sheet. A wire between it and an option makes an input. */
export function NewInput() {
  return (
    <div className="card new-input" data-look="input" title="Drag its dot to a port or a card">
      <header>
        <Plus size={14} aria-hidden />
        <span>New input</span>
        <Handle type="source" position={Position.Right} data-empty />
      </header>
    </div>
  );
}
