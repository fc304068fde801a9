/** The one check on a word or phrase, whether it comes from a list, a player or a saved game. */
import { ok, type Result, refuse } from '../../../core/result.ts';
import { hasControlCharacters } from '../../../core/wording.ts';
import { keyOf } from '../letters.ts';

export const LONGEST_WORD = 60;
/** The limit for a clue or a category. */
export const LONGEST_NOTE = 300;

// Most words need no clean-up, and a list may hold half a million.
const PLAIN_LETTERS = '[A-Za-zÀ-ÖØ-öø-žΑ-ΡΣ-ώЀ-џ]+';
const ALREADY_CLEAN = new RegExp(`^${PLAIN_LETTERS}(?:[ '’-]${PLAIN_LETTERS})*$`);

// The other patterns stand inside functions, because loading their Unicode tables would slow every start-up.
function withoutInvisibles(text: string): string {
  // Soft hyphens, zero-width spaces and the like, which ride along when text is pasted.
  return text.replace(/\p{Default_Ignorable_Code_Point}/gu, '');
}

/** Ligatures from PDFs, and full-width and mathematical letters: no key would uncover them. */
function withPlainLetters(text: string): string {
  return text.replace(/[\ufb00-\ufb06\uff01-\uff5e\u{1d400}-\u{1d7ff}]/gu, (letter) =>
    letter.normalize('NFKC'),
  );
}

/** Finds what a program leaves in place of a letter that it could not read or save. */
function hasLostLetter(word: string): boolean {
  return /\ufffd|\?\p{L}/u.test(word);
}

function hasSymbol(word: string): boolean {
  return !/^(?:\p{L}\p{M}*|[\p{Nd} \-‐‑–—'‘’`´.,!?¡¿&·])*$/u.test(word);
}

function hasLetter(word: string): boolean {
  for (const character of word) if (keyOf(character) !== undefined) return true;
  return false;
}

/** The text tidied for play, or why it cannot be played. A refusal never repeats the text, which may be a secret. */
export function playableWord(text: string): Result<string> {
  if (text.length <= LONGEST_WORD && ALREADY_CLEAN.test(text)) return ok(text);
  if (hasControlCharacters(text.trim()))
    return refuse('The word has a control character in it. Type it afresh.');
  const word = withPlainLetters(withoutInvisibles(text))
    .replace(/\s+/g, ' ')
    .trim()
    // Normalising a huge run of accents is slow, and this much is too long whatever comes of it.
    .slice(0, 8 * LONGEST_WORD)
    .normalize('NFC');
  if (word.length > LONGEST_WORD && [...word].length > LONGEST_WORD) {
    return refuse(`The word is too long. Keep it to ${LONGEST_WORD} characters or fewer.`);
  }
  if (hasLostLetter(word)) {
    return refuse('The word has lost a letter to the wrong encoding. Type it afresh, or save it as UTF-8.');
  }
  if (!hasLetter(word)) return refuse('The word has no letter to guess. It needs at least one.');
  if (hasSymbol(word)) {
    return refuse('The word has a symbol in it. Use letters, digits, spaces, hyphens and apostrophes.');
  }
  return ok(word);
}
