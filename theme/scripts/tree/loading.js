// Loads insets, which are the diagrams of other files.

import { make } from "../page/dom.js";
import { INSET_FILE } from "../tables.js";

/** @type {Map<string, DocumentFragment>} The insets that have been loaded, by their source. */
export const loadedInsets = new Map();

/**
 * An inset's script calls this while it runs.
 * @param {string} html
 */
function receiveInset(html) {
  const template = make("template");
  template.innerHTML = html;
  loadedInsets.set(document.currentScript?.getAttribute("src") ?? "", template.content);
}

/**
 * Loads an inset as a script, which works from disk too. One that cannot be loaded is missing from loadedInsets.
 * @param {string} source
 */
export function loadInset(source) {
  window.btdocInset = receiveInset;
  const script = make("script", { src: source });
  return new Promise((resolve) => {
    script.onload = resolve;
    script.onerror = () => resolve(loadedInsets.delete(source));
    document.head.append(script);
  }).then(() => script.remove());
}

/**
 * Returns the address of the inset that lies beside a page. That address also identifies the page's file.
 * @param {string} page
 */
export function insetBeside(page) {
  return new URL(INSET_FILE, new URL(page, location.href)).href;
}
