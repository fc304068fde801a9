/** Small pieces of English, and the one gate that users' text passes before it is shown. */
import { isSimple } from './characters.ts';

/** Text that a terminal can only print, never obey. */
export function printable(text: string): string {
  // The quick test spares start-up the loading of Unicode's tables.
  if (isSimple(text)) return text;
  // Control characters, line separators, lone surrogates and the marks that reorder text.
  return text.replace(/[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, '?');
}

export function hasControlCharacters(text: string): boolean {
  return printable(text) !== text;
}

/** The start of a text of any length, safe to show. */
export function excerpt(text: string, limit = 24): string {
  const characters = [...text.slice(0, limit * 2 + 2)];
  return printable(characters.length > limit ? `${characters.slice(0, limit).join('')}...` : text);
}

/** What the player typed, for use inside a message. */
export function quote(text: string, limit?: number): string {
  return `"${excerpt(text, limit)}"`;
}

/** `count(1, 'ship')` is "1 ship" and `count(3, 'life', 'lives')` is "3 lives". */
export function count(amount: number, one: string, many = `${one}s`): string {
  return `${withCommas(amount)} ${amount === 1 ? one : many}`;
}

/** Spelled out here because the first `toLocaleString` costs up to 20 ms. */
export function withCommas(amount: number): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "a, b and c", or "a, b or c". */
export function listed(items: readonly (string | number)[], last: 'and' | 'or' = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function percent(fraction: number): string {
  return `${Math.round(fraction * 100)}%`;
}
