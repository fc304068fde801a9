import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildCommand } from './command.ts';
import { buildPage } from './page.ts';

const FOLDER = 'dist';

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER);
await buildPage(join(FOLDER, 'web'));
// Last, because the set-up script takes the command as the sign of a finished build.
await buildCommand(FOLDER);
