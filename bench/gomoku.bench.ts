/** Five in a row against Debian's `gomoku`: the expert, with the hard level as a baseline. */
import { existsSync } from 'node:fs';
import type { Square } from '../src/core/grid.ts';
import type { Level } from '../src/core/level.ts';
import { range } from '../src/core/list.ts';
import { seededRandom } from '../src/core/random.ts';
import { SEATS } from '../src/core/seat.ts';
import { type Benchmark, percentile, progress } from './report.ts';
import { bsdGomoku, PATIENCE_SECONDS, PROGRAM, SETTING } from './tictactoe/bsd-gomoku.ts';
import { bot, playGame, Score, Stopwatch } from './tictactoe/match.ts';

const GAMES = 24;
/** Abandoned games are made up for with further openings, up to this many in all. */
const MOST_OPENINGS = 30;

/** Three marks at random on the middle 5x5 squares. */
function opening(number: number): Square[] {
  const middle = range(25).map((index) => (7 + Math.floor(index / 5)) * SETTING.size + 7 + (index % 5));
  return seededRandom('opening', number).shuffled(middle).slice(0, 3);
}

/** Each opening is played from both sides, so that a lopsided one favours neither. */
function playMatch(level: Level, stopwatch: Stopwatch): Score {
  const score = new Score();
  for (let number = 0; number < MOST_OPENINGS && score.finished < GAMES; number++) {
    for (const seat of SEATS) {
      const hero = bot(level, seededRandom('gomoku', number, seat), stopwatch);
      score.add(playGame(SETTING, hero, bsdGomoku, seat, opening(number)));
      progress(`${level} against gomoku`, Math.min(score.finished, GAMES), GAMES);
    }
  }
  return score;
}

export const benchmark: Benchmark = async () => {
  if (!existsSync(PROGRAM))
    return [{ name: 'SKIPPED', measured: `${PROGRAM} is missing; it comes with Debian's package bsdgames` }];
  const [expertWatch, hardWatch] = [new Stopwatch(), new Stopwatch()];
  const expert = playMatch('expert', expertWatch);
  const hard = playMatch('hard', hardWatch);
  return [
    {
      name: 'Expert against gomoku',
      measured: expert.summary,
      target: '75% over 20 games or more',
      met: expert.share >= 0.75 && expert.finished >= 20,
    },
    { name: 'Hard against gomoku (baseline)', measured: hard.summary },
    {
      name: `Games left out: gomoku took over ${PATIENCE_SECONDS} s`,
      measured: `${expert.games.abandoned} of the expert's, ${hard.games.abandoned} of hard's`,
    },
    {
      name: 'Expert, time a move',
      measured: `${expertWatch.summary}, longest ${percentile(expertWatch.moves, 100).toFixed(0)} ms`,
      target: 'about a second: 99th percentile under 1,200 ms',
      met: percentile(expertWatch.moves, 99) < 1200,
    },
    { name: 'Hard, time a move (baseline)', measured: hardWatch.summary },
  ];
};
