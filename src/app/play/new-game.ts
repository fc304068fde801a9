/** Makes the table for a new game, or for another try at an old one. */
import { playersOf } from '../../core/players.ts';
import { seededRandom } from '../../core/random.ts';
import { chosen, without } from '../../core/settings.ts';
import { FORMAT, type GameRecord, type SavedGame, type Score, VERSION } from '../saves/record.ts';
import { shortCode } from '../seeds.ts';
import type { Session } from '../session.ts';
import { type ReadySetup, type Setup, settingNamed, usableSettings } from '../setup.ts';
import { gamesIn } from './score.ts';
import { Table } from './table.ts';

type Heading = Omit<GameRecord, 'seed' | 'assisted' | 'options' | 'deal' | 'moves'>;

function headingOf({ clock }: Session, { game, variant, settings }: Setup, score: Score): Heading {
  const now = clock.now().toISOString();
  const mode = settings.mode ?? 'computer';
  const level = settingNamed(variant, 'level');
  return {
    format: FORMAT,
    version: VERSION,
    game: game.id,
    variant: variant.id,
    started: now,
    updated: now,
    players: playersOf(settings),
    mode,
    level: level && mode !== 'human' ? chosen(level, settings) : null,
    settings: without(usableSettings(variant, settings), ['mode', 'seed']),
    score,
  };
}

export async function dealTable(
  session: Session,
  setup: ReadySetup,
  score: Score,
  firstSeed: string,
): Promise<Table> {
  const { variant, settings, dealer } = setup;
  // A repeat moves on to another seed, so that the record's seed deals this very game in a fresh run too.
  for (let seed = firstSeed, attempt = 1; ; seed = shortCode(`${firstSeed} ${attempt++}`)) {
    const options = variant.options(settings, gamesIn(score), seededRandom(seed, 'options'));
    if (!options.ok) throw new Error(options.reason);
    const deal = await dealer.deal(options.value, settings, seededRandom(seed, 'deal'));
    if (deal === undefined) continue;
    return new Table(session, setup, {
      ...headingOf(session, setup, score),
      seed,
      assisted: false,
      options: options.value,
      deal,
      moves: [],
    });
  }
}

/** An assisted game that starts just before move number `move`. In a demo the player takes the first seat. */
export function retryTable(
  session: Session,
  { record, setup, match }: SavedGame,
  move: number,
  score: Score,
): Table {
  const kept = Math.max(0, move - 1);
  const demo = record.mode === 'demo';
  const own = demo ? { ...setup, settings: { ...setup.settings, mode: 'computer' } } : setup;
  const heading = headingOf(session, own, score);
  const retry = {
    ...record,
    ...heading,
    players: demo ? heading.players : record.players,
    assisted: true,
    moves: record.moves.slice(0, kept),
  };
  return new Table(session, own, retry, match.moves.slice(0, kept));
}
