// Installs the tools if they are missing, and builds if the build is out of date.
// Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  unlinkSync,
} from 'node:fs';
import { basename, join } from 'node:path';

const { name, bin, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

/** Standard input and output stay with the game, which may be part of a pipe. */
function node(...words) {
  const { status } = spawnSync(process.execPath, words, { stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

function install() {
  if (Object.keys(devDependencies).every((tool) => existsSync(join('node_modules', tool)))) return;
  // Under `npm install -g`, npm would otherwise pass on "global" and leave the tools out.
  node(
    process.env.npm_execpath,
    'ci',
    '--global=false',
    '--prefix',
    '.',
    '--include=dev',
    '--ignore-scripts',
    '--dry-run=false',
  );
}

function isBuilt() {
  if (!existsSync(bin.napkin)) return false;
  const built = statSync(bin.napkin).mtimeMs;
  const sources = ['src', 'scripts/build'].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((file) => join(folder, file)),
  );
  return ['package.json', 'package-lock.json', ...sources].every((file) => statSync(file).mtimeMs <= built);
}

/** Installing globally from git, npm links the package to a clone that it then deletes (npm/cli 3692). */
function undoLinkToClone() {
  const prefix = process.env.npm_config_global_prefix;
  if (!prefix || !basename(process.cwd()).startsWith('git-clone')) return;
  const link = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (!existsSync(link) || !lstatSync(link).isSymbolicLink() || realpathSync(link) !== realpathSync('.'))
    return;
  unlinkSync(link);
  mkdirSync(link);
}

const built = isBuilt();
// A host that has built and then pruned the tools must be able to start without them.
if (!built || !['prepare', 'prestart'].includes(process.env.npm_lifecycle_event)) install();
if (!built) node('--import', 'tsx', 'scripts/build/index.ts');
undoLinkToClone();
