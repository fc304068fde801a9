import { existsSync, opendirSync, readdirSync, renameSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import envPaths from 'env-paths';
import { LARGEST_RECORD_BYTES, type Shelf, type Storage } from '../../app/ports.ts';
import { ok, refuse } from '../../core/result.ts';
import { excerpt } from '../../core/wording.ts';
import { orElse } from '../or-else.ts';
import { causeOf } from './errors.ts';
import { readIfTiny, readSmallFile } from './files.ts';
import { makeFolder, replaceFile } from './safe-write.ts';

const SUFFIX = '.json';

export function dataFolder(): string {
  return resolve(process.env.NAPKIN_HOME || envPaths('napkin', { suffix: '' }).data);
}

/** Stops at the first record, so that the menu opens as fast with thousands as with none. */
function holdsRecord(folder: string): boolean {
  const entries = opendirSync(folder);
  try {
    for (let entry = entries.readSync(); entry; entry = entries.readSync())
      if (entry.name.endsWith(SUFFIX)) return true;
    return false;
  } finally {
    entries.closeSync();
  }
}

/** A folder for each shelf, and a JSON file for each item. */
export function folderStorage(home: string): Storage {
  const folders = {
    unfinished: join(home, 'unfinished'),
    finished: join(home, 'finished'),
    settings: join(home, 'settings'),
  };
  const locate = (shelf: Shelf, name: string): string => `${folders[shelf]}${sep}${name}${SUFFIX}`;
  return {
    locate,
    names: (shelf) =>
      orElse([], () =>
        readdirSync(folders[shelf]).flatMap((file) =>
          file.endsWith(SUFFIX) ? file.slice(0, -SUFFIX.length) : [],
        ),
      ),
    isEmpty: (shelf) => !existsSync(folders[shelf]) || !orElse(false, () => holdsRecord(folders[shelf])),

    read(shelf, name) {
      const text = orElse(undefined, () => readIfTiny(locate(shelf, name)));
      if (text !== undefined) return ok(text);
      const bytes = readSmallFile(locate(shelf, name), LARGEST_RECORD_BYTES);
      if (bytes.ok) return ok(bytes.value.toString());
      return existsSync(locate(shelf, name)) ? bytes : undefined;
    },

    async replace(shelf, name, expected, text) {
      try {
        return ok(await replaceFile(locate(shelf, name), expected, text));
      } catch (error) {
        return refuse(`${excerpt(home, 300)} cannot be written to, as ${causeOf(error)}.`);
      }
    },

    shelve: (name) =>
      orElse(undefined, () => {
        makeFolder(folders.finished);
        if (!existsSync(locate('finished', name)))
          renameSync(locate('unfinished', name), locate('finished', name));
      }),
  };
}
