import { fail, guardProcess } from './shutdown.ts';

async function main(words: readonly string[]): Promise<void> {
  // With nothing to parse, the menu need not wait for the parser.
  if (words.length === 0) return (await import('./play.ts')).menuCommand({});
  return (await import('./program.ts')).runProgram(words);
}

guardProcess();
main(process.argv.slice(2)).catch(fail);
