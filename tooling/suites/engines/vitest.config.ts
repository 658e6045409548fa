import { base } from '../../config/vitest.ts';

export default { ...base, test: { ...base.test, include: ['tooling/suites/engines/*.test.ts'] } };
