/** A real terminal emulator without a window, to read what a player would see. */
import headless, { type Terminal } from '@xterm/headless';

export class Emulator {
  readonly xterm: Terminal;

  constructor(columns: number, rows: number) {
    this.xterm = new headless.Terminal({ cols: columns, rows, allowProposedApi: true });
  }

  write(data: string): Promise<void> {
    return new Promise((resolve) => this.xterm.write(data, resolve));
  }

  /** The rows in view, or with `scrollback` every row. */
  rows(scrollback = false): string[] {
    const buffer = this.xterm.buffer.active;
    const first = scrollback ? 0 : buffer.baseY;
    return Array.from({ length: buffer.baseY + this.xterm.rows - first }, (_, row) =>
      (buffer.getLine(first + row)?.translateToString() ?? '').trimEnd(),
    );
  }

  text(scrollback = false): string {
    return this.rows(scrollback).join('\n');
  }
}
