import { numbersOf, type Output } from '../graph/build.ts';
import { isRecord, listIn } from '../graph/graph.ts';
import { useClock } from '../state/clock.ts';
import { Thumbnail } from './thumbnail.tsx';

const brief = (number: number) =>
  number.toLocaleString('en', { maximumFractionDigits: 2, useGrouping: false });

/** What a parameter or a function comes to now. */
export function Readout({ output }: { output: Output }) {
  const time = useClock((clock) =>
    output.followsTime && output.type !== 'color' ? Math.round(clock.time * 10) / 10 : 0,
  );
  const { default: value } = output.node.values;
  const numbers = numbersOf(output, time);
  return (
    <div className="readout">
      {numbers !== undefined && [numbers].flat().map(brief).join(', ')}
      {output.type === 'color' && <Thumbnail output={output} width={126} height={16} />}
      {isRecord(value) && `${listIn(value.each).length} numbers`}
    </div>
  );
}
