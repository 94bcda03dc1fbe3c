// Reads and changes addresses.

/** @param {string} href */
export const pageOf = (href) => href.split(/[?#]/)[0];

/** @param {string} href */
export const isAbsolute = (href) => /^[a-z][\w+.-]*:/i.test(href);

/**
 * Returns text as it is if it has a malformed escape.
 * @param {string} text
 */
export function decodeSafely(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The element that the address names. Unlike :target, it is up to date when popstate fires. */
export const namedElement = () => document.getElementById(decodeSafely(location.hash.slice(1)));

/** The page's address, with the Delegates that are open. */
export const addressWithoutHash = () => pageOf(location.href) + location.search;

/**
 * Changes the address without a new entry in the history, and keeps the entry's state.
 * @param {string} href
 */
export function replaceAddress(href) {
  history.replaceState(history.state, "", href);
}
