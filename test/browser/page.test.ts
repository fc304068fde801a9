import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../scripts/drivers/pty.ts';
import { linkFor, useBrowser } from './visitor.ts';

const visit = useBrowser();
const TWO = linkFor('ttt --mode human --name Ann --name2 Bob --marks O,X --first 1');

test('has a title and an icon, and follows the window and the theme', async () => {
  const visitor = await visit('?fast', { colorScheme: 'light' });
  const { page } = visitor;
  expect(await page.title()).toContain('Napkin');
  expect((await page.request.get(await page.$eval('link[rel=icon]', (link) => link.href))).ok()).toBe(true);
  const ink = () => page.$eval('.xterm-rows', (rows) => getComputedStyle(rows).color);
  const light = await ink();
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(ink).not.toBe(light);
  await page.setViewportSize({ width: 400, height: 700 });
  await expect
    .poll(async () => Math.max(...(await visitor.rows()).map((row) => row.length)))
    .toBeLessThan(45);
  await page.getByText('Hangman').click({ force: true });
  await visitor.shows(/By category/);
});

test('a reload in mid-game offers to continue, and the game then counts in the statistics', async () => {
  const visitor = await visit(TWO);
  await visitor.enter('a1', 'b1', 'hint');
  await visitor.shows(/Hint:/);
  await visitor.page.reload();
  await visitor.shows(/› c +Continue/);
  await visitor.enter('', 'a2', 'b2', 'a3', 'n', 's');
  await visitor.shows(/1 win, 0 losses, 0 ties \(1 assisted\)/);
});

test('two tabs that continue one game lose nothing', async () => {
  const first = await visit(TWO);
  await first.enter('b2');
  const second = await visit('?fast', { context: first.page.context() });
  await second.enter('c');
  await second.shows(/Welcome back/);
  await first.page.bringToFront();
  await first.enter('a1');
  await expect.poll(async () => (await second.records())[0].moves).toHaveLength(2);
  await second.page.bringToFront();
  await second.enter('c3');
  expect((await second.records()).map(({ moves }) => moves.join()).sort()).toEqual(['b2,a1', 'b2,c3']);
});

test.each([
  [
    'blocked',
    "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('no', 'SecurityError'); } })",
  ],
  [
    'full',
    "for (let size = 2 ** 22; size >= 1; size /= 2) try { localStorage.setItem(String(size), 'x'.repeat(size)); } catch {}",
  ],
])('with storage %s the game goes on after a warning', async (cause, before) => {
  const visitor = await visit(TWO, { before });
  await visitor.shows(new RegExp(`not being saved[^]*${cause}`));
  await visitor.enter('a1', 'b1', 'a2', 'b2', 'a3');
  await visitor.shows(/Ann wins/);
});

test('the copied link deals the same word, even for a later game', async () => {
  const visitor = await visit(linkFor('hangman --lives 1 --category food'));
  await visitor.enter('я', 'y');
  await visitor.shows(/Game 2/);
  await visitor.page.getByRole('button', { name: 'Copy link' }).click();
  await visitor.page.getByText('Link copied').waitFor();
  const friend = await visit(await visitor.page.evaluate(() => navigator.clipboard.readText()));
  const [own] = (await visitor.records()).filter(({ moves }) => moves.length === 0);
  expect(await friend.records()).toMatchObject([{ deal: own.deal, options: own.options }]);
});

test.each([
  ['?game=chess', /no game "chess"/],
  ['?game=hangman&level=9', /easy\s+or\s+hard/],
  ['?game=ttt&<img>=1', /has\s+no\s+(--)?<img>/],
  ['?game=hangman&words=list.txt', /Word\s+list\s+button/],
])('the link %s gets a message and the menu', async (link, message) => {
  const visitor = await visit(link);
  await visitor.shows(message);
  await visitor.shows(/What will it be/);
});

test('a word list can be picked or dropped, and an ambiguous one settled', async () => {
  const visitor = await visit(TWO);
  await visitor.page.setInputFiles('#file', {
    name: 'one.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from('Word;Clue\r\n\xe9l\xe8ve;a pupil\r\n', 'latin1'),
  });
  await visitor.shows(/Level/);
  await visitor.enter('e', 'eleve');
  await visitor.shows(/The word was élève: a pupil/);
  await visitor.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['oak,ash,elm\nyew,fir,box\n'], 'grid.csv'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  });
  await visitor.shows(/List column[\s\S]*--column/);
  await visitor.enter('column', 'all', 's');
  await visitor.shows(/3 letters/);
});

test('the keyboard reaches plain mode, which goes on with the same game as text', async () => {
  const visitor = await visit(
    linkFor('ttt --mode human --name <i>Ann</i> --name2 Bob --marks O,X --first 1'),
  );
  const { page } = visitor;
  await visitor.enter('a1', 'b1');
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Enter');
  expect(await page.getByRole('switch').getAttribute('aria-checked')).toBe('true');
  await page.getByLabel('your turn').waitFor();
  await visitor.enter('a2', 'b2', 'a3');
  await page.getByRole('log').getByText('Result: <i>Ann</i> wins').waitFor();
  expect(await page.locator('#log i').count()).toBe(0);
  await page.getByRole('switch').click();
  await visitor.shows(/Play again\?/);
});

test('from a sub-path of a static host it plays offline, and picks up a new version', async () => {
  const folder = scratchFolder();
  cpSync('dist/web', join(folder, 'games/napkin'), { recursive: true });
  const host = createServer(sirv(folder, { dev: true }));
  const listen = (port) =>
    new Promise((resolve) => host.listen(port, '127.0.0.1', () => resolve(host.address().port)));
  const unplug = () => new Promise((resolve) => host.close(resolve).closeAllConnections());
  const port = await listen(0);
  onTestFinished(unplug);
  const address = `http://127.0.0.1:${port}/games/napkin/`;
  const visitor = await visit('?fast', { address });
  const { page } = visitor;
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  await unplug();
  await page.goto(address + linkFor('hangman --mode demo'));
  await visitor.shows(/The word was[\s\S]*Play again/);

  const rewrite = (file, from, to) => {
    const path = join(folder, 'games/napkin', file);
    writeFileSync(path, readFileSync(path, 'utf8').replace(from, to));
  };
  rewrite('index.html', '<title>', '<title>New ');
  rewrite('service-worker.js', /"[0-9a-f]{12}"/, '"next"');
  await listen(port);
  await page.reload();
  expect(await page.title()).toMatch(/^New /);
  await page.evaluate(async () => {
    const changed = new Promise((resolve) =>
      navigator.serviceWorker.addEventListener('controllerchange', resolve),
    );
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
  await unplug();
  await page.reload();
  expect(await page.title()).toMatch(/^New /);
});
