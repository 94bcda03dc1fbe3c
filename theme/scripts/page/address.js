// Reads and changes addresses.

/** @param {string} href */
export const pageOf = (href) => href.split(/[?#]/)[0];

/** @param {string} href */
export const isAbsolute = (href) => /^[a-z][\w+.-]*:/i.test(href);

/** The page's address, with the Delegates that are open. */
export const addressWithoutHash = () => pageOf(location.href) + location.search;

/**
 * Changes the address without a new entry in the history, and keeps the entry's state.
 * @param {string} href
 */
export function replaceAddress(href) {
  history.replaceState(history.state, "", href);
}
