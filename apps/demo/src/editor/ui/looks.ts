import {
  Blend,
  BrickWall,
  Clock,
  Cloudy,
  Code,
  Component,
  Contrast,
  Crosshair,
  Grid3x3,
  Group,
  Image,
  Layers,
  Link2,
  LogIn,
  LogOut,
  type LucideIcon,
  Move,
  Paintbrush,
  Palette,
  PenTool,
  RotateCcw,
  Shapes,
  Sigma,
  SlidersHorizontal,
  SquareFunction,
  Target,
  Type,
} from 'lucide-react';
import type { Kind } from '../graph/catalogue.ts';

/** The icon of each sort of node. The style sheet gives each its colour, by `data-look`. */
export const ICONS: Record<string, LucideIcon> = {
  shape: Shapes,
  text: Type,
  svg: PenTool,
  bitmap: Image,
  texture: Image,
  kernel: Code,
  blend: Blend,
  modifier: Target,
  transform: Move,
  domain: Grid3x3,
  paint: Paintbrush,
  param: SlidersHorizontal,
  time: Clock,
  function: SquareFunction,
  formula: Sigma,
  source: Crosshair,
  noise: Cloudy,
  pattern: BrickWall,
  mask: Contrast,
  color: Palette,
  scene: Layers,
  group: Group,
  component: Component,
  input: LogIn,
  output: LogOut,
  reset: RotateCcw,
  wire: Link2,
};

export function lookOf({ own, gives, group, family, reads, function: declared }: Kind): string {
  if (own) return 'kernel';
  if (gives === 'texture') return gives;
  if (declared) return declared.group ?? (reads ? 'source' : family);
  if (family === 'use') return 'component';
  return group === 'value' || ['group', 'input', 'output'].includes(family) ? family : group;
}
