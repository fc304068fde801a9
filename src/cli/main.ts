import { fail, guardProcess } from './shutdown.ts';

async function main(words: readonly string[]): Promise<void> {
  const { gameForCommand, menuCommand, playCommand } = await import('./play.ts');
  // With no flags to parse, the first question need not wait for the parser.
  if (words.length === 0) return menuCommand({});
  const game = gameForCommand(words[0]);
  if (game && words.length === 1) return playCommand(game, {});
  return (await import('./program.ts')).runProgram(words);
}

guardProcess();
main(process.argv.slice(2)).catch(fail);
