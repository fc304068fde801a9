/** `npm run words` writes hangman's data files afresh. */
import { writeFileSync } from 'node:fs';
import { count } from '../../src/core/wording.ts';
import { buildDataFiles, DATA_FOLDER } from './data-files.ts';

for (const [name, text] of Object.entries(buildDataFiles())) {
  writeFileSync(new URL(name, DATA_FOLDER), text);
  console.log(`${name}: ${count(text.length, 'byte')}`);
}
