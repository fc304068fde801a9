import { charactersOf, isVisible } from './characters.ts';
import { ok, type Result, refuse } from './result.ts';
import { otherSeat, type Pair, pairOf, type Seat } from './seat.ts';
import type { Setting, Settings } from './settings.ts';
import { hasControlCharacters, quote } from './wording.ts';

export interface Participant {
  readonly name: string;
  readonly kind: 'person' | 'computer';
}

export type Players = Pair<Participant>;

const COMPUTER = 'Computer';
const LONGEST_NAME = 20;
// Room for twenty of the longest emoji, but not for a tower of accents.
const MOST_CODE_UNITS = 320;

/** What holds for every name, the computer's included. */
export function parseName(entry: string): Result<string> {
  const name = entry.trim();
  if (name.length > MOST_CODE_UNITS || charactersOf(name).length > LONGEST_NAME) {
    return refuse(`That name is too long. Use up to ${LONGEST_NAME} characters, such as Sam.`);
  }
  if (hasControlCharacters(name))
    return refuse('A name cannot hold control characters. Try one such as Sam.');
  if (!isVisible(name)) return refuse('A name cannot be blank. Try one such as Sam.');
  return ok(name);
}

export function sameName(one: string, other: string): boolean {
  return one.normalize().toLowerCase() === other.normalize().toLowerCase();
}

function nameSetting(seat: Seat): Setting {
  return {
    key: seat === 0 ? 'name' : 'name2',
    label: seat === 0 ? 'Name' : 'Second name',
    help: seat === 0 ? 'your name' : "the second player's name",
    placeholder: 'NAME',
    fallback: ({ mode }) => (mode === 'human' ? `Player ${seat + 1}` : 'Player'),
    parse: (entry) =>
      sameName(entry.trim(), COMPUTER)
        ? refuse(`The name ${COMPUTER} is taken. Try another, such as Sam.`)
        : parseName(entry),
  };
}

export const NAME_SETTINGS: Pair<Setting> = pairOf(nameSetting);

/** The seats that people sit in. */
export function peopleOf({ mode }: Settings): Seat[] {
  if (mode === 'demo') return [];
  return mode === 'human' ? [0, 1] : [0];
}

export function playersOf(settings: Settings): Players {
  return pairOf((seat) => {
    if (!peopleOf(settings).includes(seat)) {
      return { kind: 'computer', name: settings.mode === 'demo' ? `${COMPUTER} ${seat + 1}` : COMPUTER };
    }
    const { key, fallback } = NAME_SETTINGS[seat];
    return { kind: 'person', name: settings[key] ?? fallback(settings) };
  });
}

/** The complaint, if `name` in `seat` is the name that the other person has already chosen. */
export function nameClash(name: string, seat: Seat, settings: Settings): string | undefined {
  const other = settings.mode === 'human' ? settings[NAME_SETTINGS[otherSeat(seat)].key] : undefined;
  if (other === undefined || !sameName(name, other)) return undefined;
  return `The other player is already called ${quote(other)}. Choose a different name.`;
}
