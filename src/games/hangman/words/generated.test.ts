import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { buildDataFiles, DATA_FOLDER } from '../../../../scripts/words/data-files.ts';
import { givesAway } from '../../../../scripts/words/forms.ts';

describe('the generator', () => {
  it('gives exactly the committed data (if not, `npm run words`)', () => {
    const stale = Object.entries(buildDataFiles())
      .filter(([name, text]) => readFileSync(new URL(name, DATA_FOLDER), 'utf8') !== text)
      .map(([name]) => name);
    expect(stale).toEqual([]);
  });

  it.each([
    ['baker', 'someone who is baking', true],
    ['happiness', 'being happy', true],
    ['rainbow', 'an arch seen after rain', true],
    ['swimmer', 'one who swims', true],
    ['invention', 'what an inventor makes', true],
    ['carpet', 'not found in a car', false],
    ['tiger', 'a big striped cat', false],
  ])('knows whether %s is given away by "%s"', (answer, clue, expected) => {
    expect(givesAway(clue, answer)).toBe(expected);
  });
});
