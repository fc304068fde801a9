/** The item at an index that the caller knows to be in range. */
export function at<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item at ${index} of ${items.length}`);
  return item;
}

/** 0, 1, … up to `length - 1`. */
export function range(length: number): number[] {
  const numbers: number[] = [];
  for (let number = 0; number < length; number++) numbers.push(number);
  return numbers;
}

/** The same as `[...items, item]`, which copies twice. Replaying thousands of games makes that count. */
export function appended<T>(items: readonly T[], item: T): T[] {
  return items.toSpliced(items.length, 0, item);
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** The items in rows of `width`. */
export function chunks<T>(items: readonly T[], width: number): T[][] {
  return range(Math.ceil(items.length / width)).map((row) => items.slice(row * width, (row + 1) * width));
}
