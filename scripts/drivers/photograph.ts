/** Turns what programs wrote to their terminals into one picture, drawn by xterm.js in Chromium. */
import { createRequire } from 'node:module';
import type { Terminal } from '@xterm/xterm';
import type { Browser } from 'playwright-core';

export interface Shot {
  readonly output: string;
  readonly columns: number;
  readonly rows: number;
  readonly light?: boolean;
}

declare const window: { readonly Terminal: typeof Terminal };

const STYLE = `
  body { margin: 0; }
  main { display: inline-grid; gap: 12px; align-items: start; }
  main > div { padding: 12px; border: 1px solid #888; border-radius: 10px; width: fit-content; }
  .xterm-viewport { display: none; }`;

export async function photograph(
  browser: Browser,
  shots: readonly Shot[],
  across: number,
  path: string,
): Promise<void> {
  const { resolve } = createRequire(import.meta.url);
  const page = await browser.newPage({ viewport: { width: 2400, height: 2400 } });
  await page.setContent('<main></main>');
  await page.addStyleTag({ path: resolve('@xterm/xterm/css/xterm.css') });
  await page.addStyleTag({ content: `${STYLE} main { grid-template-columns: repeat(${across}, auto); }` });
  await page.addScriptTag({ path: resolve('@xterm/xterm') });
  await page.evaluate(async (all) => {
    for (const { output, columns, rows, light } of all) {
      const theme = light
        ? { background: '#fffdf7', foreground: '#22201c' }
        : { background: '#121216', foreground: '#e8e6e0' };
      const frame = document.createElement('div');
      frame.style.background = theme.background;
      document.querySelector('main')?.append(frame);
      const xterm = new window.Terminal({
        cols: columns,
        rows,
        theme,
        fontSize: 15,
        cursorInactiveStyle: 'none',
        fontFamily: '"DejaVu Sans Mono", Menlo, Consolas, monospace',
      });
      xterm.open(frame);
      await new Promise<void>((done) => xterm.write(output, done));
    }
  }, shots);
  await page.waitForTimeout(300);
  await page.locator('main').screenshot({ path, omitBackground: true });
  await page.close();
}
