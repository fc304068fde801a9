/** Reads the model-labelled lists in `lists/`. */
import { readFileSync } from 'node:fs';

function linesOf(name: string): string[] {
  return readFileSync(new URL(`lists/${name}.txt`, import.meta.url), 'utf8')
    .split('\n')
    .filter((line) => line.trim() !== '' && !line.startsWith('#'));
}

/** A list of words with spaces or line ends between them. */
export function wordSet(name: string): Set<string> {
  return new Set(linesOf(name).flatMap((line) => line.trim().split(/\s+/)));
}

/** A list of `word: text` lines. */
export function wordTable(name: string): Map<string, string> {
  const table = new Map<string, string>();
  for (const line of linesOf(name)) {
    const [, word, text] = /^(\S+): (.+)$/.exec(line) ?? [];
    if (!word || !text) throw new Error(`${name}.txt: "${line}" should read "word: text".`);
    if (table.has(word)) throw new Error(`${name}.txt lists "${word}" twice.`);
    table.set(word, text);
  }
  return table;
}
