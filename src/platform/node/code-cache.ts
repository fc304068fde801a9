/** Parsing the bundle takes as long as all the rest of start-up, so V8's compiled form of it is kept beside it. */
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Script } from 'node:vm';
import { orElse } from '../or-else.ts';

/**
 * Runs a bundle that is one function expression, in ASCII. A cache holds the functions that have run so far,
 * and suits only the V8 that made it: under any other, the first run leaves a new one if the folder allows.
 */
export function runBundle(bundle: string, require: NodeJS.Require, { extendCache = false } = {}): void {
  const cache = `${bundle}.${process.versions.v8}-${process.arch}.cache`;
  const cachedData = orElse(undefined, () => readFileSync(cache));
  const script = new Script(readFileSync(bundle, 'latin1'), { filename: bundle, cachedData });
  if (extendCache || !cachedData || script.cachedDataRejected) {
    process.once('exit', () =>
      orElse(undefined, () => {
        const draft = `${cache}.${process.pid}`;
        writeFileSync(draft, script.createCachedData());
        renameSync(draft, cache);
      }),
    );
  }
  script.runInThisContext()(require, dirname(bundle));
}
