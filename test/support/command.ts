// The built command, run through pipes.
import { spawn, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { COMMAND, cleanEnvironment, scratchFolder } from '../../scripts/drivers/pty.ts';

function wordsOf(commandLine) {
  return typeof commandLine === 'string' ? commandLine.split(' ').filter(Boolean) : commandLine;
}

export function napkin(commandLine, input = [], env = {}) {
  const text = Array.isArray(input) ? input.map((line) => `${line}\n`).join('') : input;
  return spawnSync(process.execPath, [COMMAND, ...wordsOf(commandLine)], {
    input: text,
    env: cleanEnvironment(env),
    encoding: 'utf8',
    timeout: 60_000,
    maxBuffer: 2 ** 28,
  });
}

/** A running command, to talk to a line at a time. */
export function startNapkin(commandLine, env = {}) {
  const child = spawn(process.execPath, [COMMAND, ...wordsOf(commandLine)], { env: cleanEnvironment(env) });
  const running = {
    child,
    stdout: '',
    stderr: '',
    closed: new Promise((resolve) => child.on('close', resolve)),
    async says(pattern) {
      while (!pattern.test(running.stdout)) {
        const more = new Promise((resolve) => child.stdout.once('data', () => resolve(true)));
        if (!(await Promise.race([more, running.closed.then(() => false)])))
          throw new Error(`It ended without ${pattern}:\n${running.stdout}${running.stderr}`);
      }
    },
  };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      running[stream] += text;
    });
  }
  child.stdin.on('error', () => undefined);
  return running;
}

export function scratchFile(name, content) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}
