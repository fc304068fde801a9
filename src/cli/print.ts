/** Output for the commands that answer and leave. */
import type { Report } from '../games/contract.ts';
import { pipedTranscript } from '../platform/node/piped-transcript.ts';
import { PlainUi } from '../ui/plain/plain-ui.ts';
import { displayFrom, type Flags } from './environment.ts';

/** JSON lets some control characters through as they are; escaped, they mean the same and do nothing. */
export function printJson(value: object): boolean {
  const escaped = JSON.stringify(value).replace(
    /[\x7f-\x9f]/g,
    (control) => `\\u00${control.charCodeAt(0).toString(16)}`,
  );
  return process.stdout.write(`${escaped}\n`);
}

export function printReport(report: Report, flags: Flags): void {
  if (flags.json) {
    printJson(report.json);
    return;
  }
  const display = displayFrom(flags);
  const ui = new PlainUi(pipedTranscript(display.colour), display);
  ui.write(report.lines);
  if (report.scene) ui.show({ scene: report.scene });
}
