// Loads the index's files as they are needed, as scripts, which works from disk too.
// Each file says which edition of the site it is of, since a site may be built again while a page is open or cached.

import { make, siteRoot } from "../page/dom.js";

/** @import { LoadFile } from "./lookup.js" */

/** @type {Map<string, Promise<unknown>>} */
const indexFiles = new Map();
/** @type {Map<string, (value: unknown, edition: string) => void>} */
const awaitedFiles = new Map();

/** It is part of each address, so that the browser's cache does not answer with another. */
let wantedEdition = "";
/** @type {Set<string>} */
const seenEditions = new Set();

/** Makes the next search load the index afresh. */
export function forgetSearchIndex() {
  indexFiles.clear();
}

/** @param {() => void} searchAgain Is called when the site turns out to have been built again. */
export function receiveIndexFiles(searchAgain) {
  window.btdocSearch = (name, value, edition) => {
    const isNew = !seenEditions.has(edition);
    seenEditions.add(edition);
    if (isNew || name === "layout") wantedEdition = edition;
    awaitedFiles.get(name)?.(value, edition);
    if (!isNew || name === "layout") return;
    forgetSearchIndex();
    searchAgain();
  };
}

/** @type {LoadFile} */
export function loadIndexFile(name) {
  const file = indexFiles.get(name) ?? new Promise((resolve, reject) => {
    const askedEdition = wantedEdition;
    let hasAnswered = false;
    awaitedFiles.set(name, (value, edition) => {
      hasAnswered = name === "layout" || edition === askedEdition;
      if (hasAnswered) resolve(value);
    });
    const path = name === "layout" ? "search.js" : `search.index/${name}.js`;
    const script = make("script", { src: siteRoot + path + (askedEdition && "?" + askedEdition) });
    // A file that is cut short, or a host's page in its place, loads without an error.
    const failIfSilent = () => {
      if (hasAnswered) return;
      indexFiles.delete(name);
      reject(new Error(name));
    };
    script.onload = failIfSilent;
    script.onerror = failIfSilent;
    document.head.append(script);
  });
  indexFiles.set(name, file);
  return file;
}
