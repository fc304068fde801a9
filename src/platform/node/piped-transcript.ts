import { excerpt } from '../../core/wording.ts';
import { lineOf, type Run } from '../../ui/draw/runs.ts';
import type { Transcript } from '../../ui/plain/transcript.ts';
import { linesOf } from './lines.ts';

const LONGEST_ANSWER = 4096;
const LONGEST_ECHO = 60;

/** There is one standard input, however many transcripts take turns at it. */
let answers: AsyncGenerator<string, void> | undefined;

export function printLines(lines: readonly (readonly Run[])[], colour: boolean): void {
  if (lines.length > 0) process.stdout.write(lines.map((runs) => `${lineOf(runs, colour)}\n`).join(''));
}

/** For when input or output is not a terminal. Answers are echoed, so that the output reads as a dialogue. */
export function pipedTranscript(colour: boolean): Transcript {
  const { stdout } = process;
  return {
    interactive: false,
    width: () => (stdout.isTTY && stdout.columns) || undefined,
    print: (lines) => printLines(lines, colour),

    async readLine(prompt, secret) {
      stdout.write(lineOf(prompt, colour));
      answers ??= linesOf(process.stdin, LONGEST_ANSWER);
      const next = await answers.next().catch(() => undefined);
      const answer = next?.done === false ? next.value : undefined;
      stdout.write(`${secret ? '' : excerpt(answer?.trim() ?? '', LONGEST_ECHO)}\n`);
      // Lets a slow reader catch up, and a closed pipe be noticed, even when all the answers are at hand.
      await new Promise((resolve) =>
        stdout.writableNeedDrain ? stdout.once('drain', resolve) : setImmediate(resolve),
      );
      return answer;
    },

    watch: () => () => undefined,
    clear: () => undefined,
    close: () => undefined,
  };
}
