/**
 * Gives a function that loads a value only when its key differs from the last one. A failure is not kept.
 *
 * @template T
 * @returns {(key: string, load: () => Promise<T>) => Promise<T>}
 */
export function latest() {
  /** @type {{key: string, value: Promise<T>} | null} */
  let kept = null;
  return (key, load) => {
    if (kept?.key === key) return kept.value;
    const fresh = { key, value: load() };
    kept = fresh;
    fresh.value.catch(() => {
      if (kept === fresh) kept = null;
    });
    return fresh.value;
  };
}
