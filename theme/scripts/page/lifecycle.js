// When features start. The editor replaces the page's content, so what touches that must start more than once.

/**
 * Runs start once, when the page has been parsed.
 * @param {() => void} start
 */
export function whenReady(start) {
  document.addEventListener("DOMContentLoaded", start);
}

/** @type {(() => void)[]} */
const contentStarters = [];

/**
 * Runs start when the page's content is first shown, and again whenever the editor replaces it.
 * @param {() => void} start
 */
export function whenShown(start) {
  contentStarters.push(start);
}

export function showContent() {
  for (const start of contentStarters) start();
}
