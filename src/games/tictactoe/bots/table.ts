import type { Field } from './field.ts';

/** Two words of hash, then two of data. */
const WORDS = 4;
const FEWEST_ENTRIES = 2 ** 9;
const MOST_ENTRIES = 2 ** 18;
const GROWTH = 8;

/**
 * A transposition table: two whole numbers for each position and topic, where a newer entry displaces an
 * older. Most searches are short, so it starts small, and grows with use to 4 MB at most.
 */
export class Table {
  private words = new Int32Array(FEWEST_ENTRIES * WORDS);
  private entries = FEWEST_ENTRIES;
  private stores = 0;

  constructor(private readonly field: Field) {}

  /** Where the field's present position is stored, or -1. A `topic` keeps different questions apart. */
  find(topic: number): number {
    const key = this.key(topic);
    const entry = this.entryFor(key);
    return this.words[entry] === key && this.words[entry + 1] === this.field.hashHigh ? entry : -1;
  }

  first(entry: number): number {
    return this.words[entry + 2] ?? 0;
  }

  second(entry: number): number {
    return this.words[entry + 3] ?? 0;
  }

  store(topic: number, first: number, second: number): void {
    if (this.entries < MOST_ENTRIES && ++this.stores > this.entries / 4) this.grow();
    const key = this.key(topic);
    const entry = this.entryFor(key);
    this.words[entry] = key;
    this.words[entry + 1] = this.field.hashHigh;
    this.words[entry + 2] = first;
    this.words[entry + 3] = second;
  }

  private grow(): void {
    const old = this.words;
    this.entries *= GROWTH;
    this.words = new Int32Array(this.entries * WORDS);
    for (let entry = 0; entry < old.length; entry += WORDS) {
      const key = old[entry];
      if (key) this.words.set(old.subarray(entry, entry + WORDS), this.entryFor(key));
    }
  }

  private entryFor(key: number): number {
    return (key & (this.entries - 1)) * WORDS;
  }

  /** Offset by one, so that an empty board does not match an empty entry. */
  private key(topic: number): number {
    return this.field.hashLow ^ (topic * 2 + this.field.turn + 1);
  }
}
