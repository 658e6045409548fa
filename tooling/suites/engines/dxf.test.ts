// ezdxf is an independent reader, and far stricter than any in JavaScript.
import { execFileSync } from 'node:child_process';
import { toDXF, toolpaths } from '@isofield/contour';
import { box, circle, segment, subtract } from '@isofield/field';
import { layer, scene } from '@isofield/scene';
import { expect, test } from 'vitest';

const AUDIT = `
import ezdxf.recover, io, json, sys
document, audit = ezdxf.recover.read(io.BytesIO(sys.stdin.buffer.read()))
print(json.dumps({
  'faults': [fault.message for fault in audit.errors + audit.fixes],
  'units': document.units,
  'paths': [[path.dxf.layer, path.closed, document.layers.get(path.dxf.layer).color] for path in document.modelspace()],
}))`;

// Debian's own Python, which is the one that has its packages.
const audit = (input) => JSON.parse(execFileSync('/usr/bin/python3', ['-c', AUDIT], { input }));

const plate = subtract(box({ size: [60, 30], cornerRadius: 4 }), circle({ radius: 5 }));
const drawing = scene([
  layer(plate, { id: 'cut' }),
  layer(segment({ from: [9, -9], to: [9, 9] }), { id: 'score' }),
  layer(circle({ center: [-20, 0], radius: 3 }), { id: 'Gravür 名', fill: 'black' }),
]);

test('ezdxf finds nothing to mend in a DXF with layers, or in one without', () => {
  const { layers, cut } = toolpaths(drawing, { tolerance: 0.01, offset: 0.1 });
  expect(audit(toDXF(layers))).toEqual({
    faults: [],
    units: 4,
    paths: [
      ['score', false, 5],
      ['Gravür 名', true, 7],
      ['cut', true, 1],
      ['cut', true, 1],
    ],
  });
  expect(audit(toDXF(cut[0].contours)).faults).toEqual([]);
});

test('and would say so', () => {
  const file = toDXF(toolpaths(drawing, { tolerance: 0.01 }).layers);
  expect(audit(file.replace('\n8\nscore\n', '$&6\nno such line type\n')).faults).not.toEqual([]);
});
