/** Changes a file so that neither a crash nor another copy of Napkin can lose or garble it. */
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { codeOf } from './errors.ts';

/** A lock is held for milliseconds, so one this old was left by a crash. */
const STALE_MILLISECONDS = 10_000;
/** A lock gets its owner's process ID as soon as it is made, unless the owner dies in between. */
const UNSIGNED_MILLISECONDS = 250;
const PATIENCE_MILLISECONDS = 500;
const PAUSE_MILLISECONDS = 5;

/** Node's own recursive mkdir never returns under a folder such as /proc. */
export function makeFolder(folder: string): void {
  if (existsSync(folder)) return;
  if (dirname(folder) !== folder) makeFolder(dirname(folder));
  try {
    mkdirSync(folder);
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  }
}

function isAbandoned(lock: string): boolean {
  try {
    const owner = Number(readFileSync(lock, 'utf8'));
    if (Date.now() - statSync(lock).mtimeMs > (owner ? STALE_MILLISECONDS : UNSIGNED_MILLISECONDS))
      return true;
    // Signal 0 only asks whether the process is there.
    if (owner) process.kill(owner, 0);
    return false;
  } catch (error) {
    return codeOf(error) !== 'EPERM';
  }
}

function tryLock(lock: string): boolean {
  if (existsSync(lock) && isAbandoned(lock)) rmSync(lock, { force: true });
  try {
    writeFileSync(lock, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    // A full disk can leave the lock made but empty.
    if (existsSync(lock)) rmSync(lock);
    throw error;
  }
}

async function takeLock(lock: string): Promise<boolean> {
  for (let waited = 0; waited < PATIENCE_MILLISECONDS; waited += PAUSE_MILLISECONDS) {
    if (tryLock(lock)) return true;
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS));
  }
  return false;
}

/** False, with nothing changed, if the file does not hold `expected` or someone else is stuck writing it. */
export async function replaceFile(
  path: string,
  expected: string | undefined,
  text: string,
): Promise<boolean> {
  makeFolder(dirname(path));
  const [lock, draft] = [`${path}.lock`, `${path}.draft`];
  if (!(await takeLock(lock))) return false;
  try {
    if ((existsSync(path) ? readFileSync(path, 'utf8') : undefined) !== expected) return false;
    writeFileSync(draft, text, { flush: true });
    renameSync(draft, path);
    return true;
  } finally {
    rmSync(draft, { force: true });
    rmSync(lock, { force: true });
  }
}
