// What the browser keeps from one page to the next.

/**
 * Reads a stored value, or with a third argument stores one. A browser may forbid both.
 * @param {"localStorage" | "sessionStorage"} where
 * @param {string} key
 * @param {unknown} [value]
 * @returns {any}
 */
export function stored(where, key, value) {
  try {
    if (value === undefined) return JSON.parse(window[where].getItem("btdoc:" + key) ?? "null");
    window[where].setItem("btdoc:" + key, JSON.stringify(value));
  } catch {
    // The page works without.
  }
  return null;
}
