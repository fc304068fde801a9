/**
 * A computation that can be spread over time. It yields every few milliseconds' worth of work, so that
 * its runner can read keys or drop it. Budgets count positions, never time, so a seed reproduces a game.
 */
export type Thought<T> = Generator<void, T, void>;

/** Runs a thought to its end without a break. */
export function conclude<T>(thought: Thought<T>): T {
  for (;;) {
    const step = thought.next();
    if (step.done) return step.value;
  }
}

/** A thought for an answer that is already at hand. */
export function* atOnce<T>(value: T): Thought<T> {
  yield;
  return value;
}
