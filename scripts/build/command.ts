/** Bundles the command into CommonJS, which starts fastest. */
import { chmodSync, copyFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build, type Plugin } from 'esbuild';

/** Word data stays in files of its own, to be read only when hangman asks for it. */
function dataBeside(folder: string): Plugin {
  return {
    name: 'data-beside',
    setup(bundler) {
      bundler.onResolve({ filter: /\/data\/[\w-]+\.json$/ }, ({ path, resolveDir }) => {
        copyFileSync(join(resolveDir, path), join(folder, basename(path)));
        return { path: `./${basename(path)}`, external: true };
      });
    },
  };
}

export async function buildCommand(folder: string): Promise<void> {
  const outfile = join(folder, 'napkin.cjs');
  await build({
    entryPoints: ['src/cli/main.ts'],
    outfile,
    bundle: true,
    minify: true,
    platform: 'node',
    target: 'node20',
    format: 'cjs',
    supported: { 'dynamic-import': false },
    banner: { js: '#!/usr/bin/env node' },
    plugins: [dataBeside(folder)],
  });
  chmodSync(outfile, 0o755);
}
