/** Debian's `gomoku` (package bsdgames) as a contestant. It plays five in a row on 19x19 only. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { columnOf, rowOf, type Square } from '../../src/core/grid.ts';
import type { Contestant, Setting } from './match.ts';

export const PROGRAM = '/usr/games/gomoku';
export const SETTING: Setting = { size: 19, win: 5 };
export const PATIENCE_SECONDS = 15;

const COLUMNS = 'ABCDEFGHJKLMNOPQRST';

/**
 * Its tournament mode prints nothing, so each move is a short interactive run: it restores the game from a
 * file, is told the last move, replies, and saves the game with its reply. A slow reply abandons the game.
 */
export const bsdGomoku: Contestant = (_position, history) => {
  const folder = mkdtempSync(join(tmpdir(), 'napkin-gomoku-'));
  try {
    const lines = history.map((square) => `${makeSpot(square)}\n`);
    writeFileSync(join(folder, 'before'), lines.slice(0, -1).join(''));
    const { error } = spawnSync(PROGRAM, ['before'], {
      cwd: folder,
      env: { TERM: 'vt100' },
      input: `${lines.at(-1)}save\nafter\nquit\n`,
      stdio: ['pipe', 'ignore', 'ignore'],
      timeout: PATIENCE_SECONDS * 1000,
      killSignal: 'SIGKILL',
    });
    if (error && 'code' in error && error.code === 'ETIMEDOUT') return undefined;
    if (error) throw error;
    return parseSpot(readFileSync(join(folder, 'after'), 'utf8').split('\n')[history.length] ?? '');
  } finally {
    rmSync(folder, { recursive: true });
  }
};

function makeSpot(square: Square): string {
  return `${COLUMNS[columnOf(square, SETTING.size)]}${rowOf(square, SETTING.size) + 1}`;
}

function parseSpot(spot: string): Square {
  if (!/^[A-HJ-T]\d+$/.test(spot)) throw new Error(`${PROGRAM} saved "${spot}" instead of a move`);
  return (Number(spot.slice(1)) - 1) * SETTING.size + COLUMNS.indexOf(spot.charAt(0));
}
