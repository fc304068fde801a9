import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';
import { COMMAND, cleanEnvironment } from './pty.ts';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];

export function launchChromium(): Promise<Browser> {
  const candidates = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const executablePath = candidates.find((path) => existsSync(path));
  if (!executablePath)
    throw new Error('Chromium is not on PATH. Install it, for example with: apt-get install chromium');
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}

export interface Served {
  readonly address: string;
  stop(): Promise<void>;
}

/** `napkin serve` on a free port of this machine. */
export async function servePage(command = COMMAND): Promise<Served> {
  const server = spawn(process.execPath, [command, 'serve', '--port', '0'], {
    env: cleanEnvironment(),
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [greeting] = await once(server.stdout, 'data');
  return {
    address: /http:\S+/.exec(String(greeting))?.[0] ?? '',
    async stop() {
      if (server.exitCode !== null) return;
      server.kill();
      await once(server, 'exit');
    },
  };
}
