import { closeSync, constants, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { ok, type Result, refuse } from '../../core/result.ts';
import { excerpt } from '../../core/wording.ts';
import { causeOf } from './errors.ts';

/** Looks before it reads, so that a huge file, a device or a pipe is refused at once. */
export function readSmallFile(path: string, limit: number): Result<Buffer> {
  const name = (): string => excerpt(path, 300);
  try {
    const file = statSync(path);
    if (!file.isFile())
      return refuse(
        `${name()} is ${file.isDirectory() ? 'a folder' : 'not an ordinary file'}. Name a file instead.`,
      );
    if (file.size > limit)
      return refuse(`${name()} is too large: the limit is ${limit / 2 ** 20} MB. Use a smaller file.`);
    return ok(readFileSync(path));
  } catch (error) {
    return refuse(`${name()} cannot be read: ${causeOf(error)}. Check the name and its folder.`);
  }
}

const tiny = Buffer.allocUnsafe(16_384);

/** The text of a file of a few kilobytes, in half the system calls. It matters when there are ten thousand. */
export function readIfTiny(path: string): string | undefined {
  const file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const length = readSync(file, tiny);
    return length < tiny.length ? tiny.toString('utf8', 0, length) : undefined;
  } finally {
    closeSync(file);
  }
}
