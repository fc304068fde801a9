import type { Settings } from '../core/settings.ts';
import type { Game, Supplies } from '../games/contract.ts';
import type { Display, Ui } from '../scene/ui.ts';
import type { Clock, Storage } from './ports.ts';

/** Everything that one run of Napkin works with. An entry point wires it together. */
export interface Session {
  readonly games: readonly Game[];
  readonly ui: Ui;
  readonly display: Display;
  readonly clock: Clock;
  readonly storage: Storage;
  readonly supplies: Supplies;
  /** Flags given without a game, for whichever is then chosen from the menu. */
  readonly carried: Settings;
  /** Whether names and settings are remembered: only for a person at a terminal. */
  readonly remembers: boolean;
  /** Warnings that were given already, since each is given once. */
  readonly warned: Set<string>;
  /** An unpredictable seed. */
  freshSeed(): string;
  /** Changes `display`, and `ui` with it. */
  restyle(display: Display): void;
  /** Hears the flags that would start the current game afresh. */
  onChallenge?(flags: Settings): void;
}

export function warnOnce({ ui, warned }: Session, topic: string, warning: string): void {
  if (!warned.has(topic)) ui.tell(warning, 'problem');
  warned.add(topic);
}
