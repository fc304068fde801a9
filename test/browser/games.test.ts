import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../../scripts/drivers/pty.ts';
import { napkin } from '../support/command.ts';
import { FIVE_GAMES, seeded } from '../support/five-games.ts';
import { LANDSCAPE, linkFor, PORTRAIT, useBrowser } from './visitor.ts';

const visit = useBrowser();

test.each(Object.values(FIVE_GAMES))(
  'by keyboard, a seed gives the same game as the command line: $flags',
  async (game) => {
    const { flags, moves } = await seeded(game, 'friday');
    const home = scratchFolder();
    napkin(flags, moves, { NAPKIN_HOME: home });
    const folder = join(home, 'finished');
    const expected = JSON.parse(readFileSync(join(folder, readdirSync(folder)[0]), 'utf8'));

    const visitor = await visit(linkFor(flags));
    await visitor.enter(...moves);
    await visitor.shows(/Play again\?/);
    expect(await visitor.records()).toMatchObject([{ deal: expected.deal, moves: expected.moves }]);
    await visitor.enter('review');
    await visitor.shows(/Move 1 of/);
    await visitor.enter('back', 'n');
    await visitor.shows(/What will it be\?[\s\S]*Thanks for playing!/);
  },
);

// The sea to fire at is the last on the screen.
const OPEN_WATER = /·(?!.*·)/;

describe.each([
  ['upright', PORTRAIT],
  ['on its side', LANDSCAPE],
])('by taps alone, on a phone %s', (_, phone) => {
  test.each([
    [
      'tic-tac-toe',
      [/Tic-tac-toe/, /3×3/, /Against the/, /accept/, /accept/, /Easy/, /Player/],
      /(?<=[│┃] +)\d(?= +[│┃])/,
    ],
    [
      'Classic',
      [/Battleship/, /Classic(?= +five)/, /accept/, /Expert/, /shuffle/, /random/],
      /·(?=[^│]*│ *$)/m,
    ],
    ['Shared', [/Battleship/, /Shared(?= +one)/, /accept/], OPEN_WATER],
    ['Duel', [/Battleship/, /Duel(?= +the)/, /accept/, /Easy/], OPEN_WATER],
    ['hangman', [/Hangman/, /Any word/, /Hard/], /(?<= )[A-Z](?= {3}|\s*$)/],
  ])('%s', async (_name, setUp, move) => {
    const visitor = await visit('?fast&seed=taps', phone);
    for (const entry of setUp) await visitor.tap(entry);
    for (let taps = 0; !(await visitor.text()).includes('Play again?'); taps++) {
      expect(taps).toBeLessThan(120);
      await visitor.tap(move);
    }
    expect(
      await visitor.page.evaluate(() =>
        document.activeElement.matches('input, textarea:not([inputmode=none])'),
      ),
    ).toBe(false);
    await visitor.tap(/\bno\b/);
    await visitor.shows(/What will it be\?/);
  });
});

test('a phone takes names and words through a real input element', async () => {
  const visitor = await visit(linkFor('hangman --mode human --name2 Bob --level e'), PORTRAIT);
  const answer = async (label, text) => {
    await visitor.page.getByLabel(label).fill(text);
    await visitor.page.getByRole('button', { name: 'OK' }).tap();
  };
  await answer('Name of player 1', '<b>Zoë</b>');
  expect(await visitor.page.getByLabel('secret word').getAttribute('type')).toBe('password');
  await answer('secret word', 'otter');
  await visitor.shows(/<b>Zoë<\/b> has set a word/);
  await visitor.page.getByRole('button', { name: 'Type' }).tap();
  await answer('Type a move', 'otter');
  await visitor.shows(/Bob wins/);
});
