/** Finds and opens saved games. What it cannot open it names in `problems` and leaves untouched. */
import { ok, type Result, refuse } from '../../core/result.ts';
import { excerpt, quote } from '../../core/wording.ts';
import type { Game, Supplies } from '../../games/contract.ts';
import { LARGEST_RECORD_BYTES, type Shelf, type Storage } from '../ports.ts';
import { portableSettings } from '../setup.ts';
import { loadReplayer, type Replayed, type Replayer, readEnvelope, withSetup } from './read-record.ts';
import type { GameRecord, SavedGame, Slot } from './record.ts';

const SHELVES: readonly Shelf[] = ['unfinished', 'finished'];

interface Stored {
  readonly shelf: Shelf;
  readonly slot: Slot;
  readonly record: GameRecord;
}

type StoredGame = SavedGame & { readonly slot: Slot };

function blame(where: string, fault: string): Result<never> {
  return refuse(`${excerpt(where, 300)} ${fault}. The file was left as it is.`);
}

export class Library {
  readonly problems: string[] = [];
  readonly #storage: Storage;
  readonly #replay: Replayer;

  private constructor(storage: Storage, replay: Replayer) {
    this.#storage = storage;
    this.#replay = replay;
  }

  static async open({
    storage,
    games,
  }: {
    readonly storage: Storage;
    readonly games: readonly Game[];
  }): Promise<Library> {
    return new Library(storage, await loadReplayer(games));
  }

  /** Every game with its ID, one at a time. */
  *all(): Generator<[string, Replayed]> {
    for (const stored of this.#envelopes(SHELVES)) {
      const replayed = this.#unlessFaulty(this.#replayed(stored));
      if (replayed) yield [stored.slot.id, replayed];
    }
  }

  latest(wanted: 'unfinished' | 'finished'): StoredGame | undefined {
    // A crash can leave a game that has just ended on the unfinished shelf.
    const candidates = [...this.#envelopes(wanted === 'finished' ? SHELVES : [wanted])];
    for (const stored of candidates.sort(
      (a, b) => Date.parse(b.record.updated) - Date.parse(a.record.updated),
    )) {
      const saved = this.#unlessFaulty(this.#open(stored));
      if (!saved) continue;
      const finished = saved.outcome !== undefined;
      if (finished && stored.shelf === 'unfinished') this.#storage.shelve(saved.slot.id);
      if (finished === (wanted === 'finished')) return saved;
    }
    return undefined;
  }

  has(id: string): boolean {
    return this.#locate(id) !== undefined;
  }

  find(id: string): Result<StoredGame> {
    const stored = this.#locate(id);
    if (!stored)
      return refuse(`There is no saved game ${quote(id)}. "napkin stats" lists the latest with their IDs.`);
    return stored.ok ? this.#open(stored.value) : stored;
  }

  /** Opens a record from elsewhere. It loses any setting that would name a file on this machine. */
  async import(path: string, supplies: Supplies): Promise<Result<SavedGame>> {
    const bytes = await supplies.readFile(path, LARGEST_RECORD_BYTES);
    if (!bytes.ok) return bytes;
    const record = readEnvelope(new TextDecoder().decode(bytes.value));
    const replayed = record.ok ? this.#replay(record.value) : record;
    if (!replayed.ok) return blame(path, replayed.reason);
    const saved = withSetup(replayed.value);
    const settings = portableSettings(saved.setup);
    return ok({ ...saved, setup: { ...saved.setup, settings }, record: { ...saved.record, settings } });
  }

  #locate(entry: string): Result<Stored> | undefined {
    const id = entry.trim();
    if (/[/\\:\0]/.test(id) || id.length > 100) return undefined;
    return SHELVES.map((shelf) => this.#read(shelf, id) ?? this.#read(shelf, id.toLowerCase())).find(
      (found) => found !== undefined,
    );
  }

  #read(shelf: Shelf, id: string): Result<Stored> | undefined {
    const text = this.#storage.read(shelf, id);
    if (!text?.ok) return text;
    const record = readEnvelope(text.value);
    if (!record.ok) return blame(this.#storage.locate(shelf, id), record.reason);
    return ok({ shelf, slot: { id, text: text.value }, record: record.value });
  }

  #replayed({ shelf, slot, record }: Stored): Result<Replayed> {
    const replayed = this.#replay(record);
    return replayed.ok ? replayed : blame(this.#storage.locate(shelf, slot.id), replayed.reason);
  }

  #open(stored: Stored): Result<StoredGame> {
    const replayed = this.#replayed(stored);
    return replayed.ok ? ok({ ...withSetup(replayed.value), slot: stored.slot }) : replayed;
  }

  *#envelopes(shelves: readonly Shelf[]): Generator<Stored> {
    for (const shelf of shelves) {
      for (const id of this.#storage.names(shelf)) {
        const stored = this.#unlessFaulty(this.#read(shelf, id));
        if (stored) yield stored;
      }
    }
  }

  #unlessFaulty<T>(found: Result<T> | undefined): T | undefined {
    if (found?.ok === false) this.problems.push(found.reason);
    return found?.ok ? found.value : undefined;
  }
}
