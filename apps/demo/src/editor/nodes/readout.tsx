import { isRecord, listIn } from '../graph/graph.ts';
import { measureOf } from '../graph/measures.ts';
import { numbersOf, type Output, typeOf } from '../graph/outputs.ts';
import { DEGREE } from '../graph/slots.ts';
import { useClock } from '../state/clock.ts';
import { useEditor } from '../state/editor.ts';
import { Thumbnail } from './thumbnail.tsx';

const brief = (number: number) =>
  number.toLocaleString('en', { maximumFractionDigits: 2, useGrouping: false });

/** What a node that gives a value comes to now. */
export function Readout({ id, output }: { id: string; output: Output }) {
  const isAngle = useEditor(({ graph }) => graph.nodes.has(id) && measureOf(graph, id).unit === 'angle');
  const show = (number: number) => (isAngle ? `${brief(number / DEGREE)}°` : brief(number));
  const isPainted = output.varies || typeOf(output) === 'color';
  const time = useClock((clock) => (output.followsTime && !isPainted ? Math.round(clock.time * 10) / 10 : 0));
  const { default: value } = output.node.values;
  const numbers = numbersOf(output, time);
  return (
    <div className="readout">
      {numbers !== undefined && [numbers].flat().map(show).join(', ')}
      {isPainted && <Thumbnail output={output} width={126} height={16} />}
      {isRecord(value) && `${listIn(value.each).length} numbers`}
    </div>
  );
}
