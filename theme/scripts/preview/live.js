// Reloads the page when the files change. viewer/place.js keeps the reader's place.

import { pageRoot } from "../page/dom.js";

/** While the editor is busy or the reader is typing, a reload waits, and the document gets an "outdated" event. */
let reloadHolds = 0;
let reloadIsDue = false;

/** @type {EventSource | undefined} */
let serverEvents;

function reloadIfDue() {
  if (!reloadIsDue || reloadHolds) return;
  reloadHolds++; // One reload is enough.
  location.reload();
}

/** Reloads the page as soon as nothing holds that back. */
export function requestReload() {
  reloadIsDue = true;
  reloadIfDue();
}

/** Holds reloads back until the returned function is called. */
export function holdReload() {
  reloadHolds++;
  return () => {
    reloadHolds--;
    reloadIfDue();
  };
}

/**
 * Asks afresh whether the page is current. A browser allows few
 * connections to one server, so a hidden tab gives its own up.
 */
export function listenToServer() {
  serverEvents?.close();
  reloadIsDue = false;
  if (document.hidden) return;
  serverEvents = new EventSource("/_btdoc/events");
  serverEvents.onmessage = ({ data }) => {
    reloadIsDue = data !== pageRoot.dataset.generation;
    if (reloadIsDue && reloadHolds) document.dispatchEvent(new Event("outdated"));
    reloadIfDue();
  };
}
