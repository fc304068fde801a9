import { squareName } from '../../core/grid.ts';
import type { Level } from '../../core/level.ts';
import { type Cell, type Overlay, withOverlay } from '../../scene/scene.ts';
import { faint, strong } from '../../scene/text.ts';
import type { Brain } from '../contract.ts';
import { type Analysis, analyse, chooseMove, judgeMove, type SquareValue } from './bots/index.ts';
import type { TicTacToe } from './rules.ts';

const PROVED = {
  win: strong('W', 'good'),
  draw: strong('T', 'accent'),
  loss: strong('L', 'bad'),
} as const;

function valueCell({ value, promise }: SquareValue): Cell {
  return value === 'unknown' ? { text: String(Math.round(promise * 9)), heat: promise } : PROVED[value];
}

export function valuesOverlay({ move, squares }: Analysis): Overlay {
  const unproved = [...squares.values()].some(({ value }) => value === 'unknown');
  return {
    panel: 0,
    legend: [
      [PROVED.win, ' wins'],
      [PROVED.draw, ' ties'],
      [PROVED.loss, ' loses'],
      ...(unproved ? ['0-9 promise'] : []),
    ],
    repaint(cell, square) {
      if (cell.shape === 'mark') return cell;
      const known = squares.get(square);
      return { ...(known ? valueCell(known) : faint('·')), emphasis: square === move ? 'hint' : undefined };
    },
  };
}

export function brainAt(level: Level): Brain<TicTacToe> {
  return {
    move: (view, random) => chooseMove(view, level, random),

    *hint(view, random) {
      const analysis = yield* analyse(view, 'expert', random);
      return { text: analysis.reason, illustrate: (scene) => withOverlay(scene, valuesOverlay(analysis)) };
    },

    *comment(view, move) {
      const verdict = yield* judgeMove(view, move);
      if (!verdict) return undefined;
      const { before, after, better } = verdict;
      const lost = before === 'win' ? 'win' : 'tie';
      const overlay: Overlay = {
        panel: 0,
        legend: [[strong('!', 'good'), ' the better move']],
        repaint: (cell, square) => (square === better ? { ...strong('!', 'good'), emphasis: 'hint' } : cell),
      };
      return {
        text: `This threw away a ${lost}: with best play it ${after === 'draw' ? 'only ties' : 'loses'}. ${squareName(better, view.size)} kept the ${lost}.`,
        illustrate: (scene) => withOverlay(scene, overlay),
      };
    },
  };
}
