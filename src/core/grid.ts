import { range } from './list.ts';
import { ok, type Result, refuse } from './result.ts';
import { quote } from './wording.ts';

/** A square of a square board, counted from 0 in reading order. */
export type Square = number;

export function rowOf(square: Square, size: number): number {
  return Math.floor(square / size);
}

export function columnOf(square: Square, size: number): number {
  return square % size;
}

export function rowLetter(row: number): string {
  return String.fromCharCode(97 + row);
}

/** `a1` is top left: a letter for the row, then a number for the column. */
export function squareName(square: Square, size: number): string {
  return `${rowLetter(rowOf(square, size))}${columnOf(square, size) + 1}`;
}

/** The labels round a board whose squares are named that way. */
export function letteredLabels(size: number): { rowLabels: string[]; columnLabels: string[] } {
  return {
    rowLabels: range(size).map(rowLetter),
    columnLabels: range(size).map((column) => String(column + 1)),
  };
}

/** Reads `b3`, `B 3`, `3b`, or a bare number that counts squares in reading order from 1. */
export function parseSquare(entry: string, size: number): Result<Square> {
  const text = entry.trim().toLowerCase();
  if (/^\d{1,9}$/.test(text)) {
    const number = Number(text);
    return number >= 1 && number <= size * size
      ? ok(number - 1)
      : refuse(`There is no square ${number}: they run from 1 to ${size * size}. Try one such as b2.`);
  }
  const parts = /^([a-z])[\s,]{0,9}(\d{1,9})$/.exec(text) ?? /^(?=\d{1,9}[\s,]{0,9}([a-z])$)(\d+)/.exec(text);
  const [, letter, digits] = parts ?? [];
  if (!letter || !digits) {
    const fault = text === '' ? 'Nothing was typed.' : `${quote(entry.trim())} is not a square.`;
    return refuse(`${fault} Type a row letter and a column number, such as b2.`);
  }
  const row = letter.charCodeAt(0) - 97;
  const column = Number(digits) - 1;
  if (row >= size) {
    return refuse(
      `There is no row ${letter}: rows run from a to ${rowLetter(size - 1)}. Try one such as b2.`,
    );
  }
  if (column < 0 || column >= size) {
    return refuse(`There is no column ${column + 1}: columns run from 1 to ${size}. Try one such as b2.`);
  }
  return ok(row * size + column);
}
