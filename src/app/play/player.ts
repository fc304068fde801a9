import type { Seat } from '../../core/seat.ts';
import type { Decision } from '../../games/contract.ts';
import type { Page } from '../../scene/ui.ts';
import { type Action, backAction, choose, depart } from '../dialogue.ts';
import type { Table } from './table.ts';

/** Whoever sits in a seat. `suggestion` is an answer that the last decision left on offer. */
export type Player = (table: Table, seat: Seat, suggestion: string | undefined) => Promise<Decision>;

/** Esc in a game. */
export function leaveAction(table: Table, help = (): Page => table.help()): Action<never> {
  const leave = backAction<never>('leave this game for the menu', async () => {
    const sure =
      table.people.length === 0 ||
      (await choose(table.session, {
        prompt: table.autosave.id ? 'Leave this game for now?' : 'Leave? This game is not saved.',
        style: 'buttons',
        fallback: 'n',
        help,
        options: [
          { answer: 'y', label: 'yes', value: true },
          { answer: 'n', label: 'no', value: false },
        ],
        actions: [backAction('stay in the game', () => false)],
      }));
    return sure ? depart('menu') : undefined;
  });
  return { ...leave, slashOnly: true };
}
