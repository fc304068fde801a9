export { type Analysis, analyse, type SquareValue } from './analysis.ts';
export { chooseMove } from './choose.ts';
export type { Value } from './proofs.ts';
export { type Blunder, judgeMove } from './review.ts';
