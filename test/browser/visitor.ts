import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchChromium, servePage } from '../../scripts/drivers/chromium.ts';

export const PORTRAIT = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const LANDSCAPE = { ...PORTRAIT, viewport: { width: 844, height: 390 } };

/** `ttt --size 4` as the parameters of a link. */
export function linkFor(commandLine) {
  const [game, ...flags] = commandLine.split(' --');
  return `?${new URLSearchParams([['game', game], ['fast', ''], ...flags.map((flag) => flag.split(' '))])}`;
}

function visitorOf(page) {
  const rows = () =>
    page.$$eval('.xterm-rows > div', (all) => all.map((row) => row.textContent.replaceAll('\u00a0', ' ')));
  const visitor = {
    page,
    rows,
    text: async () => (await rows()).join('\n'),
    shows: (wanted) => expect.poll(visitor.text, { timeout: 30_000, interval: 10 }).toMatch(wanted),
    records: () =>
      page.evaluate(() =>
        Object.entries(localStorage).flatMap(([key, text]) =>
          key.includes('finished/') ? JSON.parse(text) : [],
        ),
      ),

    /** Waits until the screen has been drawn and the computer has moved. */
    async settles() {
      await page.evaluate(
        () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
      );
      await expect.poll(visitor.text, { timeout: 30_000, interval: 10 }).not.toContain('Thinking');
    },

    async enter(...lines) {
      for (const line of lines) await page.keyboard.type(`${line}\n`);
      await visitor.settles();
    },

    async tapAt(column, row) {
      const { x, y } = await page.evaluate(
        ([across, down]) => {
          const line = document.querySelectorAll('.xterm-rows > div')[down];
          const range = document.createRange();
          range.selectNodeContents(line);
          const box = range.getBoundingClientRect();
          return {
            x: box.left + ((across + 0.5) * box.width) / line.textContent.length,
            y: box.top + box.height / 2,
          };
        },
        [column, row],
      );
      await page.touchscreen.tap(x, y);
      await visitor.settles();
    },

    /** Taps the last place where the pattern matches, and again if the first tap only aimed. */
    async tap(pattern) {
      await visitor.shows(pattern);
      const before = await rows();
      const row = before.findLastIndex((text) => pattern.test(text));
      const column = before[row].search(pattern);
      await visitor.tapAt(column, row);
      const after = (await rows())[row];
      const aimed =
        after[column - 1] === '['
          ? after[column] === before[row][column]
          : /^\s*› /.test(after) && pattern.test(after);
      if (aimed) await visitor.tapAt(column, row);
    },
  };
  return visitor;
}

/** Starts Chromium and `napkin serve`. Every test fails on a console error or a request to another origin. */
export function useBrowser() {
  const shared = { browser: null, server: null };
  let contexts = [];
  let faults = [];
  beforeAll(async () => {
    shared.server = await servePage();
    shared.browser = await launchChromium();
  });
  afterEach(async () => {
    const found = faults;
    for (const context of contexts) await context.close();
    [contexts, faults] = [[], []];
    expect(found).toEqual([]);
  });
  afterAll(async () => {
    await shared.browser?.close();
    await shared.server?.stop();
  });

  return async function visit(
    link = '?fast',
    { context: existing, address = shared.server.address, before, ...device } = {},
  ) {
    const context =
      existing ??
      (await shared.browser.newContext({ permissions: ['clipboard-read', 'clipboard-write'], ...device }));
    contexts.push(context);
    const page = await context.newPage();
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('request', (request) => request.url().startsWith(address) || faults.push(request.url()));
    if (before) await page.addInitScript(before);
    await page.goto(new URL(link, address).href);
    const visitor = visitorOf(page);
    if (!link.includes('plain')) await visitor.shows(/›/);
    return visitor;
  };
}
