import {
  Blend,
  Clock,
  Code,
  Grid3x3,
  Image,
  Layers,
  Link2,
  type LucideIcon,
  Move,
  Paintbrush,
  PenTool,
  RotateCcw,
  Shapes,
  SlidersHorizontal,
  SquareFunction,
  Target,
  Type,
} from 'lucide-react';
import type { Kind } from '../graph/kinds.ts';

/** The icon of each sort of node. The style sheet gives each its colour, by `data-look`. */
export const ICONS: Record<string, LucideIcon> = {
  shape: Shapes,
  text: Type,
  svg: PenTool,
  bitmap: Image,
  kernel: Code,
  blend: Blend,
  modifier: Target,
  transform: Move,
  domain: Grid3x3,
  paint: Paintbrush,
  param: SlidersHorizontal,
  time: Clock,
  function: SquareFunction,
  scene: Layers,
  reset: RotateCcw,
  wire: Link2,
};

export const lookOf = ({ own, group, family }: Kind) => (own ? 'kernel' : group === 'value' ? family : group);
