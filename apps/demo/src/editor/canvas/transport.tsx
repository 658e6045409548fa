import { Pause, Play } from 'lucide-react';
import { NumberEntry } from '../inspector/number.tsx';
import { seek, togglePlaying, useClock } from '../state/clock.ts';
import { edit, useEditor } from '../state/editor.ts';
import { Button } from '../ui/button.tsx';
import { Slider } from '../ui/slider.tsx';

const LENGTH = { min: 0.1, max: 3600 };

/** Plays and scrubs the time. */
export function Transport() {
  const { time, playing } = useClock();
  const duration = useEditor(({ graph }) => graph.duration);
  return (
    <div className="transport">
      <Button
        bare
        icon={playing ? Pause : Play}
        label={playing ? 'Pause' : 'Play'}
        hint="Space"
        onClick={togglePlaying}
      />
      <Slider label="Time" min={0} max={duration} step={0.01} value={time} onChange={seek} />
      <span>{time.toFixed(2)} of</span>
      <NumberEntry
        label="Seconds to play"
        range={LENGTH}
        value={duration}
        onChange={(seconds) => edit((graph) => ({ ...graph, duration: seconds }))}
      />
      <span>s</span>
    </div>
  );
}
