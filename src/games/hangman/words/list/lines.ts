/** The lines of a text, one at a time: a file of ten million short lines must not become an array. */
export function* linesOf(text: string, from = 0): Generator<string, void> {
  for (let start = from; start < text.length; ) {
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    yield text.slice(start, end);
    start = end + 1;
  }
}
