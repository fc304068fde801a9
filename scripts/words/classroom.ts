/** What is fit for a classroom. Three sources can bar a word, because each misses words that the others catch. */
import { cuss } from 'cuss';
import { basesOf, positivesOf, wordsIn } from './forms.ts';
import { wordSet } from './lists.ts';
import { sensesOf } from './wordnet.ts';

const BLOCKED = wordSet('blocked');
const ALLOWED = wordSet('allowed');
const SEXUAL_GLOSS = /\b(sex|sexual\w*|homosexual\w*|erotic\w*|genital\w*|prostitut\w*|copulat\w*|obscene)\b/;
const OFFENSIVE_GLOSS = /\b(offensive|derogatory|disparaging|vulgar) (term|name|word|slang)/;

/** Goes by the main sense only: a great many harmless words have a rude one further down. */
function isFlaggedByWordNet(word: string): boolean {
  const [main] = sensesOf(word);
  if (!main) return false;
  const definition = main.gloss.replace(/".*/, '');
  return main.offensive || SEXUAL_GLOSS.test(definition) || OFFENSIVE_GLOSS.test(definition);
}

function isAdjective(word: string): boolean {
  return sensesOf(word).some(({ part }) => part === 'adj');
}

export function isFitWord(word: string): boolean {
  if (BLOCKED.has(word)) return false;
  if (ALLOWED.has(word)) return true;
  // A harmless word can have a rude inflection, which cuss then rates above 0.
  if (Object.hasOwn(cuss, word) && cuss[word] !== 0) return false;
  const forms = [word, ...basesOf(word), ...positivesOf(word).filter(isAdjective)];
  if (forms.some((form) => BLOCKED.has(form))) return false;
  if (forms.some((form) => ALLOWED.has(form))) return true;
  return !forms.some((form) => Object.hasOwn(cuss, form) || isFlaggedByWordNet(form));
}

export function isFitText(text: string): boolean {
  return wordsIn(text).every(isFitWord);
}
