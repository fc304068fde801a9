/** Runs the bundle once on scripted input, so that the code cache holds all that start-up needs and little more. */
import { createRequire } from 'node:module';
import { runBundle } from '../../src/platform/node/code-cache.ts';

const [bundle = '', stage] = process.argv.splice(2, 2);
const require = createRequire(bundle);

if (stage === 'terminal') {
  Object.assign(require('node:tty'), { isatty: () => true });
  Object.assign(process.stdin, { setRawMode: () => process.stdin });
}
runBundle(bundle, require, { extendCache: true });
