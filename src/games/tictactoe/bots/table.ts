import type { Field } from './field.ts';

/** Two words of hash, then two of data. */
const WORDS = 4;

/** A transposition table of fixed size: two whole numbers for each position and topic. The newest entry stays. */
export class Table {
  private readonly words: Int32Array;
  private readonly mask: number;

  constructor(
    private readonly field: Field,
    bits: number,
  ) {
    // A small board has too few positions to fill a large table.
    const entries = 2 ** Math.min(bits, field.area + 2);
    this.words = new Int32Array(entries * WORDS);
    this.mask = entries - 1;
  }

  /** Where the field's present position is stored, or -1. A `topic` keeps different questions apart. */
  find(topic: number): number {
    const key = this.key(topic);
    const entry = (key & this.mask) * WORDS;
    return this.words[entry] === key && this.words[entry + 1] === this.field.hashHigh ? entry : -1;
  }

  first(entry: number): number {
    return this.words[entry + 2] ?? 0;
  }

  second(entry: number): number {
    return this.words[entry + 3] ?? 0;
  }

  store(topic: number, first: number, second: number): void {
    const key = this.key(topic);
    const entry = (key & this.mask) * WORDS;
    this.words[entry] = key;
    this.words[entry + 1] = this.field.hashHigh;
    this.words[entry + 2] = first;
    this.words[entry + 3] = second;
  }

  /** Offset by one, so that an empty board does not match an empty entry. */
  private key(topic: number): number {
    return this.field.hashLow ^ (topic * 2 + this.field.turn + 1);
  }
}
