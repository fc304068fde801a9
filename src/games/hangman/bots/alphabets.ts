/** What the guesser knows about letters without any word list. */
import { at } from '../../../core/list.ts';
import { keyOf } from '../letters.ts';

export interface Alphabet {
  readonly script: RegExp;
  /** Keys, roughly commonest first. */
  readonly letters: readonly string[];
}

const ALPHABETS: readonly Alphabet[] = [
  { script: /\p{Script=Latin}/u, letters: [...'eiarnsotlcdugpmhbyfvkwzxjqæœðþ'] },
  { script: /\p{Script=Greek}/u, letters: [...'αοιετσνηρπκμλυωγδχθφβξζψ'] },
  { script: /\p{Script=Cyrillic}/u, letters: [...'оаеинтрслвкпмудяыьзбгйчхжшюцщфэъієґјљњћђџѕ'] },
  { script: /\p{Script=Hebrew}/u, letters: [...'יוהמלרתאבנשעדםקחפכסןגטצזךףץ'] },
  { script: /\p{Script=Arabic}/u, letters: [...'اليمونرتبةعدسفهكقحجشطصىخزثضذغءظپچژگکی'] },
];
const LAST_CODE_POINT = 0x10ffff;

/** Undefined for a script whose letters the guesser has not learnt. */
export function alphabetOf(letter: string): Alphabet | undefined {
  return ALPHABETS.find(({ script }) => script.test(letter));
}

/**
 * Every letter there is, the likeliest company for `seen` first. The same letter may come twice.
 * Unicode keeps each script together, so nearby code points stand in for an alphabet that is not known.
 */
export function* lettersBeside(seen: readonly string[]): Generator<string> {
  for (const alphabet of new Set(seen.map(alphabetOf))) yield* alphabet?.letters ?? [];
  const stranger = seen.find((letter) => !alphabetOf(letter));
  if (!stranger) for (const { letters } of ALPHABETS) yield* letters;

  const centre = (stranger ?? at(seen, 0)).codePointAt(0) ?? 0;
  for (let distance = 0; distance <= LAST_CODE_POINT; distance++) {
    for (const code of [centre + distance, centre - distance]) {
      if (code < 0 || code > LAST_CODE_POINT) continue;
      const character = String.fromCodePoint(code);
      if (keyOf(character) === character) yield character;
    }
  }
}
