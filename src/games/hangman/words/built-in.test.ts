import { cuss } from 'cuss';
import { describe, expect, it } from 'vitest';
import { range } from '../../../core/list.ts';
import { loadDictionary, loadPlayingWords } from './built-in.ts';
import { CATEGORIES } from './categories.ts';

const playing = await loadPlayingWords();
const dictionary = await loadDictionary();
const known = new Set(dictionary);
const clueWords = new Set(playing.flatMap(({ clue }) => clue?.toLowerCase().match(/[a-z]+/g) ?? []));

describe('the playing words', () => {
  it('are 3,000 or more different words of 4 to 12 letters, all in the dictionary', () => {
    const words = playing.map(({ word }) => word);
    expect(words.length).toBeGreaterThanOrEqual(3000);
    expect(new Set(words).size).toBe(words.length);
    expect(words.filter((word) => !/^[a-z]{4,12}$/.test(word) || !known.has(word))).toEqual([]);
  });

  it.each(range(9).map((step) => step + 4))('have common and rarer words of %i letters', (length) => {
    const words = playing.filter(({ word }) => word.length === length);
    expect(words.filter(({ common }) => common).length).toBeGreaterThanOrEqual(5);
    expect(words.filter(({ common }) => !common).length).toBeGreaterThanOrEqual(5);
  });

  it.each(CATEGORIES)('fill the category %s, on easy too', (name) => {
    const words = playing.filter(({ category }) => category === name);
    expect(words.length).toBeGreaterThanOrEqual(40);
    expect(words.filter(({ common }) => common).length).toBeGreaterThanOrEqual(25);
  });

  it('have short ASCII clues, and neither clue nor category holds the answer', () => {
    const faulty = playing.filter(
      ({ word, clue = '', category = '' }) =>
        !/^[ -~]{4,90}$/.test(clue) || category === '' || `${clue} ${category}`.toLowerCase().includes(word),
    );
    expect(faulty).toEqual([]);
  });

  it.each([
    ['tiger', 'animals', /stripes/],
    ['mouse', 'animals', /tail/],
    ['queen', 'people', /rules/],
    ['address', 'things and ideas', /street/],
  ])('give %s its everyday sense', (word, category, clue) => {
    expect(playing.find((entry) => entry.word === word)).toMatchObject({
      category,
      clue: expect.stringMatching(clue),
    });
  });
});

describe('the dictionary', () => {
  it('holds different lower-case words, commonest first', () => {
    expect(known.size).toBe(dictionary.length);
    expect(dictionary.filter((word) => !/^[a-z]+$/.test(word))).toEqual([]);
    const places = ['house', 'rabbit', 'aardvark'].map((word) => dictionary.indexOf(word));
    expect(places).toEqual(places.toSorted((a, b) => a - b));
    expect(places).not.toContain(-1);
  });

  it('keeps harmless words that block lists flag', () => {
    const harmless = 'church banana black child cattle tested assess butcher welfare peacock colour color';
    expect(harmless.split(' ').filter((word) => !known.has(word))).toEqual([]);
  });

  it('shares with the clues no rude word, in any inflection', () => {
    const rude = 'bitches raping sexier sexiest orgies vaginae queerer molest blacks midgets seduced damned';
    expect(rude.split(' ').filter((word) => known.has(word) || clueWords.has(word))).toEqual([]);
  });

  it('shares with the clues only harmless words among those that cuss rates worst', () => {
    const worst = Object.keys(cuss).filter(
      (word) => cuss[word] === 2 && (known.has(word) || clueWords.has(word)),
    );
    expect(worst.sort()).toEqual(['chug', 'chunky', 'gables', 'looser', 'sooty', 'welfare']);
  });
});
