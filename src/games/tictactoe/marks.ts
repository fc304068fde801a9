import { charactersOf, isVisible } from '../../core/characters.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import type { Pair } from '../../core/seat.ts';
import { notA } from '../../core/settings.ts';
import { hasControlCharacters } from '../../core/wording.ts';

// Room for the longest emoji.
const MOST_CODE_UNITS = 16;

export function parseMark(entry: string): Result<string> {
  const mark = entry.trim().normalize();
  if (mark === '?' || mark === '/')
    return refuse(`${mark} is kept for commands. Choose another mark, such as X.`);
  const single = mark.length <= MOST_CODE_UNITS && charactersOf(mark).length === 1;
  if (single && isVisible(mark) && !hasControlCharacters(mark)) return ok(mark);
  return refuse(`${notA('one visible character', entry)} Choose a mark such as O or X.`);
}

export function parseMarks(entry: string): Result<Pair<string>> {
  const text = entry.trim();
  // Looks from the second character on, so that a comma can be a mark too.
  const comma = text.indexOf(',', 1);
  if (comma < 0) return refuse(`${notA('two marks', entry)} Put a comma between them, such as O,X.`);
  const first = parseMark(text.slice(0, comma));
  if (!first.ok) return first;
  const second = parseMark(text.slice(comma + 1));
  if (!second.ok) return second;
  if (first.value === second.value) return refuse('The two marks must differ, such as O,X.');
  return ok([first.value, second.value]);
}
