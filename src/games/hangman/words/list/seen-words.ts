import { at } from '../../../../core/list.ts';

const FIRST_CAPACITY = 1024;

function folded(word: string): string {
  return word.toLowerCase().replaceAll('’', "'");
}

/** FNV-1a over the folded word. ASCII is folded on the way, which spares most words a copy. */
function hashOf(word: string, isFolded = false): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < word.length; index++) {
    const code = word.charCodeAt(index);
    if (code > 127 && !isFolded) return hashOf(folded(word), true);
    hash = Math.imul(hash ^ (code | 32), 0x01000193);
  }
  return hash ^ (hash >>> 15);
}

/**
 * A set of words that ignores letter case. It is a hash table in a typed array because a `Set` of
 * half a million lower-case copies takes longer to fill than the rest of the list takes to read.
 */
export class SeenWords {
  private readonly words: string[] = [];
  /** Pairs of a hash and its word's place in `words`, from 1. A place of 0 marks a free pair. */
  private table = new Int32Array(2 * FIRST_CAPACITY);

  /** False if the word was there already. */
  add(word: string): boolean {
    if (this.words.length * 4 >= this.table.length) this.grow();
    const hash = hashOf(word);
    const slot = this.slotFor(hash, word);
    if (this.table[slot + 1] !== 0) return false;
    this.table[slot] = hash;
    this.table[slot + 1] = this.words.push(word);
    return true;
  }

  /** The pair that holds the word, or else the first free one. */
  private slotFor(hash: number, word?: string): number {
    const { table, words } = this;
    const mask = table.length - 2;
    for (let slot = hash & mask; ; slot = (slot + 2) & mask) {
      const place = table[slot + 1];
      if (!place) return slot;
      if (word && table[slot] === hash && folded(at(words, place - 1)) === folded(word)) return slot;
    }
  }

  private grow(): void {
    const old = this.table;
    this.table = new Int32Array(old.length * 4);
    for (let from = 0; from < old.length; from += 2) {
      const hash = old[from] ?? 0;
      const place = old[from + 1];
      if (!place) continue;
      const slot = this.slotFor(hash);
      this.table[slot] = hash;
      this.table[slot + 1] = place;
    }
  }
}
