/** The `napkin` command itself: it only starts the bundle of main.ts, as quickly as that can be done. */
import { join } from 'node:path';
import { runBundle } from '../platform/node/code-cache.ts';

runBundle(join(__dirname, 'main.js'), require);
