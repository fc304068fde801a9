/** The value kept under `key`, made the first time that it is asked for. */
export function cached<K, V>(store: Map<K, V>, key: K, make: (key: K) => V): V {
  let value = store.get(key);
  if (value === undefined) {
    value = make(key);
    store.set(key, value);
  }
  return value;
}
