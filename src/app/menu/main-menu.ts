import { choose, depart, type Option } from '../dialogue.ts';
import { menuHelp } from '../help.ts';
import type { Session } from '../session.ts';
import { displayMenu } from './display-menu.ts';
import { gameMenu, numbered, playPreset } from './game-menu.ts';

type Entry = Option<() => Promise<unknown>>;

export const TITLE = 'Napkin';

/** Games have numbers and the rest letters, so that no key changes when Continue comes and goes. */
function entriesOf(session: Session): Entry[] {
  const saved = (): Promise<typeof import('./saved-games.ts')> => import('./saved-games.ts');
  const resume: Entry = {
    answer: 'c',
    label: 'Continue',
    detail: 'your unfinished game',
    aliases: ['resume'],
    value: async () => (await saved()).continueLatest(session),
  };
  return [
    ...(session.storage.isEmpty('unfinished') ? [] : [resume]),
    ...numbered(
      session.games.map((game) => ({
        label: game.title,
        detail: game.summary,
        aliases: game.aliases,
        value: () => gameMenu(session, game),
      })),
    ),
    {
      answer: 's',
      label: 'Statistics',
      detail: 'wins and streaks',
      aliases: ['stats'],
      value: async () => (await saved()).showStatistics(session),
    },
    {
      answer: 'r',
      label: 'Recent games',
      detail: 'review or continue',
      aliases: ['replay'],
      value: async () => (await saved()).recentGames(session),
    },
    { answer: 'd', label: 'Display', detail: 'colour, speed, ASCII', value: () => displayMenu(session) },
    { answer: 'h', label: 'Help', value: () => session.ui.read(menuHelp(session.games)) },
    ...(session.canQuit ? [{ answer: 'q', label: 'Quit', value: () => depart('quit') }] : []),
  ];
}

export async function mainMenu(session: Session, notice?: string, kind?: 'problem'): Promise<never> {
  const shortcuts = session.games.flatMap((game) =>
    game.presets.map((preset) => ({ answer: preset.label, value: () => playPreset(session, game, preset) })),
  );
  session.ui.open({ title: TITLE, lines: ['Paper games. No pencil needed.'] });
  if (notice) session.ui.tell(notice, kind);
  for (;;) {
    const options = entriesOf(session);
    const enter = await choose(session, {
      prompt: 'What will it be?',
      style: 'list',
      options,
      shortcuts,
      fallback: options[0]?.answer,
      help: () => menuHelp(session.games),
    });
    await enter();
  }
}
