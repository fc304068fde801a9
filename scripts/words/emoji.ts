/** Things that have an emoji are things that everyone knows, even where books seldom mention them. */
import { packageJson } from './packages.ts';

export const EMOJI_NAMES: ReadonlySet<string> = new Set(
  packageJson<{ label: string }[]>('emojibase-data/en/compact.json').map(({ label }) =>
    label.replace(/ face$/, ''),
  ),
);
