/** One way out for every ending, so that the terminal is always given back. */
import { excerpt } from '../core/wording.ts';
import { codeOf } from '../platform/node/errors.ts';
import { UsageError } from './failure.ts';

export const INTERRUPTED = 130;
const SIGNAL_CODES = { SIGHUP: 129, SIGINT: INTERRUPTED, SIGQUIT: 131, SIGTERM: 143 } as const;

let restore: (() => void) | undefined;

function restoreTerminal(): void {
  const once = restore;
  restore = undefined;
  try {
    once?.();
  } catch {
    // After a hang-up there is no terminal left to restore.
  }
}

export function exitNow(code: number): never {
  restoreTerminal();
  process.exit(code);
}

/** From now on a signal calls `giveBack` before the process ends. Until then signals keep their usual effect. */
export function restoreOnExit(giveBack: () => void): void {
  restore = giveBack;
  for (const [signal, code] of Object.entries(SIGNAL_CODES)) process.on(signal, () => exitNow(code));
}

export function fail(error: unknown): never {
  restoreTerminal();
  const usage = error instanceof UsageError;
  const message = excerpt(error instanceof Error ? error.message : String(error), 2000);
  process.stderr.write(
    `napkin: ${usage ? message : `something went wrong inside Napkin (${message}). "napkin resume" continues an unfinished game.`}\n`,
  );
  process.exit(usage ? 2 : 1);
}

export function guardProcess(): void {
  process.on('uncaughtException', (error) => {
    // The reader has seen enough, as `head` has, or the terminal has gone.
    if (codeOf(error) === 'EPIPE') exitNow(0);
    if (codeOf(error) === 'EIO') exitNow(SIGNAL_CODES.SIGHUP);
    fail(error);
  });
}
