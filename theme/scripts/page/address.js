// Reads and changes addresses.

/** @param {string} href */
export const pageOf = (href) => href.split(/[?#]/)[0];

/**
 * Returns what names a page on any host. Some redirect index.html to its folder.
 * @param {string} href
 */
export const pageKey = (href) => pageOf(href).replace(/\/index\.html$/, "/");

/**
 * Returns where a link leads, or null if it is no address, as with http://localhost:PORT.
 * @param {string} href
 */
export function resolved(href) {
  const base = pageOf(location.href);
  return URL.canParse(href, base) ? new URL(href, base).href : null;
}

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
