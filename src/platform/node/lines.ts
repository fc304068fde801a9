import type { Readable } from 'node:stream';

/** Marks a line that was cut, so that what is left can never pass for a good answer. */
export const CUT = '…';

/** The lines of a stream, read no faster than they are asked for. Of an overlong one it keeps `limit` characters. */
export async function* linesOf(input: Readable, limit: number): AsyncGenerator<string, void> {
  let line = '';
  let afterReturn = false;
  const extend = (more: string): void => {
    const whole = (line + more).trimStart();
    const kept = whole.length > limit ? whole.trimEnd() : whole;
    // Endless spaces after an answer shrink to one, and do not count against it.
    line = kept.length > limit ? kept.slice(0, limit) + CUT : kept + (kept === whole ? '' : ' ');
  };
  for await (const chunk of input.setEncoding('utf8')) {
    const text: string = afterReturn && chunk.startsWith('\n') ? chunk.slice(1) : chunk;
    afterReturn = text.endsWith('\r');
    const [first = '', ...others] = text.split(/\r\n|\r|\n/);
    extend(first);
    for (const next of others) {
      yield line;
      line = '';
      extend(next);
    }
  }
  if (line !== '') yield line;
}
