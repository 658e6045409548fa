import { Component, Frame, Maximize, PackageOpen, Plus, Workflow } from 'lucide-react';
import { canUngroup } from '../graph/components/ungrouping.ts';
import { lookUp } from '../graph/graph.ts';
import { frameSelection, tidy } from '../state/commands.ts';
import { groupSelection, ungroupSelection } from '../state/components.ts';
import { useEditor } from '../state/editor.ts';
import { fitGraph } from '../state/workspace.ts';
import { Button } from '../ui/button.tsx';
import { openPalette } from './palette.ts';

/** The bar above the graph. */
export function Tools() {
  const isEmpty = useEditor(({ selection }) => selection.length === 0);
  const hasGroup = useEditor(({ graph, selection }) =>
    selection.some((id) => canUngroup(lookUp(graph.nodes, id))),
  );
  return (
    <div className="tools">
      <Button icon={Plus} label="Add node" hint="A" className="strong" onClick={() => openPalette()} />
      <Button
        bare
        icon={Component}
        label="Make a component"
        hint="Ctrl+G"
        disabled={isEmpty}
        onClick={() => groupSelection()}
      />
      <Button
        bare
        icon={PackageOpen}
        label="Ungroup"
        hint="Ctrl+Shift+G"
        disabled={!hasGroup}
        onClick={ungroupSelection}
      />
      <Button bare icon={Frame} label="Frame" hint="J" disabled={isEmpty} onClick={frameSelection} />
      <Button icon={Workflow} label="Tidy" hint="L" onClick={tidy} />
      <Button bare icon={Maximize} label="Fit the graph" hint="F" onClick={fitGraph} />
    </div>
  );
}
