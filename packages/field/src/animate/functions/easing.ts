import type { Scalar } from '../../tree/options.ts';
import { builder, type NumericFunction } from '../builder.ts';
import { ofKernel } from '../definition.ts';
import * as curves from './easing-curves.ts';

/** Starts slowly. */
export const easeIn = /* @__PURE__ */ builder<NumericFunction<[t: Scalar]>>(
  /* @__PURE__ */ ofKernel('easeIn', ['t'], curves.easeIn, 'Starts slowly.'),
);

/** Ends slowly. */
export const easeOut = /* @__PURE__ */ builder<NumericFunction<[t: Scalar]>>(
  /* @__PURE__ */ ofKernel('easeOut', ['t'], curves.easeOut, 'Ends slowly.'),
);

/** Starts and ends slowly. */
export const easeInOut = /* @__PURE__ */ builder<NumericFunction<[t: Scalar]>>(
  /* @__PURE__ */ ofKernel('easeInOut', ['t'], curves.easeInOut, 'Starts and ends slowly.'),
);

/** Draws back by a tenth before it starts. */
export const easeInBack = /* @__PURE__ */ builder<NumericFunction<[t: Scalar]>>(
  /* @__PURE__ */ ofKernel('easeInBack', ['t'], curves.easeInBack, 'Draws back by a tenth before it starts.'),
);

/** Overshoots by a tenth, and settles. */
export const easeOutBack = /* @__PURE__ */ builder<NumericFunction<[t: Scalar]>>(
  /* @__PURE__ */ ofKernel('easeOutBack', ['t'], curves.easeOutBack, 'Overshoots by a tenth, and settles.'),
);

/** Springs past the end, and rings down. */
export const easeOutElastic = /* @__PURE__ */ builder<NumericFunction<[t: Scalar]>>(
  /* @__PURE__ */ ofKernel(
    'easeOutElastic',
    ['t'],
    curves.easeOutElastic,
    'Springs past the end, and rings down.',
  ),
);

/** Drops to the end, and bounces three times. */
export const easeOutBounce = /* @__PURE__ */ builder<NumericFunction<[t: Scalar]>>(
  /* @__PURE__ */ ofKernel(
    'easeOutBounce',
    ['t'],
    curves.easeOutBounce,
    'Drops to the end, and bounces three times.',
  ),
);
