/** For storage that may fail in ways that nobody needs to hear of. */
export function orElse<T>(fallback: T, attempt: () => T): T {
  try {
    return attempt();
  } catch {
    return fallback;
  }
}
