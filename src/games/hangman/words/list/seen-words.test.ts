import { expect, it } from 'vitest';
import { seededRandom } from '../../../../core/random.ts';
import { SeenWords } from './seen-words.ts';

it('agrees with a Set of lower-case words, as its table grows', () => {
  const random = seededRandom('seen words');
  const letters = [..."abcABCéÉжЖ'’ "];
  const seen = new SeenWords();
  const reference = new Set<string>();
  let disagreements = 0;
  for (let turn = 0; turn < 30_000; turn++) {
    const word = Array.from({ length: 5 }, () => random.pick(letters)).join('');
    const key = word.toLowerCase().replaceAll('’', "'");
    if (seen.add(word) === reference.has(key)) disagreements++;
    reference.add(key);
  }
  expect(disagreements).toBe(0);
  expect(reference.size).toBeGreaterThan(10_000);
});
