/** Takes the README's pictures from the real command and the real page. */
import { mkdirSync } from 'node:fs';
import type { Browser } from 'playwright-core';
import { launchChromium, servePage } from './drivers/chromium.ts';
import { photograph, type Shot } from './drivers/photograph.ts';
import { Pty } from './drivers/pty.ts';

const FOLDER = 'docs/images';

interface Pose {
  /** The command's arguments, or a link's parameters. */
  readonly start: string;
  readonly entries: string;
  readonly light?: boolean;
}

const IN_A_TERMINAL: readonly Pose[] = [
  { start: '', entries: '' },
  {
    start: 'ttt --mode computer --name Ada --marks O,X --level medium --first 1 --seed 4',
    entries: 'a1 c3 hint',
    light: true,
  },
  {
    start: 'battleship --name Ada --level hard --place random --seed 1',
    entries: 'e5 c3 g7 d8 h3 f2 b6 i9 hint',
  },
  { start: 'hangman --level easy --category animals --seed 1', entries: 'e a o t s r clue', light: true },
];

const ON_A_PHONE: readonly Pose[] = [
  { start: '', entries: '', light: true },
  { start: 'game=battleship&name=Ada&level=hard&place=random&seed=1', entries: 'e5 c3 g7 d8 h3 f2 b6 i9' },
  {
    start: 'game=hangman&level=easy&category=animals&picture=balloons&seed=1',
    entries: 'e a o t',
    light: true,
  },
];

function wordsOf(text: string): string[] {
  return text.split(' ').filter((word) => word !== '');
}

async function terminalShot({ start, entries, light }: Pose): Promise<Shot> {
  const [columns, rows] = [80, 24];
  const pty = Pty.napkin([...wordsOf(start), '--fast'], { columns, rows });
  await pty.shows('›');
  for (const entry of wordsOf(entries)) {
    pty.type(`${entry}\r`);
    await pty.settles();
  }
  const { output } = pty;
  pty.process.kill();
  await pty.exited;
  return { output, columns, rows, light };
}

async function phoneShot(
  browser: Browser,
  address: string,
  { start, entries, light }: Pose,
): Promise<Buffer> {
  const page = await browser.newPage({
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    colorScheme: light ? 'light' : 'dark',
  });
  await page.goto(`${address}?fast&${start}`);
  await page.getByText('›').first().waitFor();
  for (const entry of wordsOf(entries)) await page.keyboard.type(`${entry}\n`);
  await page.waitForTimeout(1000);
  const picture = await page.screenshot();
  await page.close();
  return picture;
}

async function sideBySide(browser: Browser, pictures: readonly Buffer[], path: string): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 1600, height: 1000 } });
  const images = pictures.map((picture) => `<img src="data:image/png;base64,${picture.toString('base64')}">`);
  await page.setContent(`<main>${images.join('')}</main>`);
  await page.addStyleTag({
    content: 'main { display: inline-flex; gap: 24px; } img { border: 1px solid #888; border-radius: 20px; }',
  });
  await page.locator('main').screenshot({ path, omitBackground: true });
}

mkdirSync(FOLDER, { recursive: true });
const [browser, server] = await Promise.all([launchChromium(), servePage()]);
try {
  await photograph(browser, await Promise.all(IN_A_TERMINAL.map(terminalShot)), 2, `${FOLDER}/terminal.png`);
  const phones = await Promise.all(ON_A_PHONE.map((pose) => phoneShot(browser, server.address, pose)));
  await sideBySide(browser, phones, `${FOLDER}/phone.png`);
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
