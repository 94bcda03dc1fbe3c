// Sends an edit, and shows the result. The page's content is swapped
// in place, because a browser drops the keys that are pressed while it reloads.

import { pageOf } from "../page/address.js";
import { one, pageRoot } from "../page/dom.js";
import { showContent } from "../page/lifecycle.js";
import { holdReload } from "../preview/live.js";
import { forgetSearchIndex } from "../search/files.js";
import { loadedInsets, loadInset } from "../tree/loading.js";
import { currentPlace, restorePlace } from "../viewer/place.js";
import { pageViewer } from "../viewer/viewer.js";
import { editToken } from "./token.js";

/** @import { TreeNode } from "../tree/tree.js" */
/** @import { View } from "../viewer/place.js" */

/**
 * @typedef {object} EditRequest
 * @property {string} op
 * @property {string} [id]
 * @property {string} [parent]
 * @property {number} [at] The place among the parent's children, from 1.
 * @property {string} [after] The sibling that an added node follows, in place of a parent.
 * @property {DOMStringMap} [file] What its ids refer to, if the page has been shown afresh since it was begun.
 * @property {string} [keyword]
 * @property {string} [text]
 * @property {number} [by] How far down a row is moved.
 *
 * @typedef {object} Reply
 * @property {string} [id] The node to select.
 * @property {string} [error]
 * @property {string} [diff] What a previewed edit would do.
 * @property {boolean} [stale] Whether the edit was refused because its part of the file has changed.
 * @property {TreeNode} [about] The node that the edit was for, as the page had it.
 */

const POINTER_POLL_MILLISECONDS = 20;

/** @type {EditRequest | null} The edit that is on its way. */
export let saving = null;

/** @type {(() => void)[]} What the user has asked for since. */
let waiting = [];

/**
 * Does something now, or once the page shows the edit that is on its way.
 * @param {() => void} work
 */
export function inTurn(work) {
  if (saving) waiting.push(work);
  else work();
}

/**
 * @param {EditRequest} edit
 * @param {DOMStringMap} shown The path, version and tree that the edit's ids refer to.
 * @returns {Promise<Reply>}
 */
export async function post(edit, shown) {
  const { file = shown, ...change } = edit;
  const { path, version, tree } = file;
  const headers = { "Content-Type": "application/json", Authorization: "Bearer " + editToken() };
  const body = JSON.stringify({ ...change, path, version, tree });
  try {
    const response = await fetch("/_btdoc/edit", { method: "POST", headers, body });
    return await response.json();
  } catch {
    return { error: "btdoc serve --edit is not running" };
  }
}

/** A click or a drag would be lost if its element went away under it. */
async function pointerReleased() {
  while (document.querySelector(".diagram:active, a:active")) {
    await new Promise((resolve) => setTimeout(resolve, POINTER_POLL_MILLISECONDS));
  }
}

/**
 * Shows the file as it is now.
 * @param {(view: View) => void} adjust Changes the view that is restored.
 */
export async function refresh(adjust) {
  const html = await fetch(pageOf(location.href)).then((response) => response.text(), () => "");
  const fresh = new DOMParser().parseFromString(html, "text/html");
  if (!fresh.querySelector("main")) return; // the server has stopped; the page reloads when it is back
  await Promise.all([...loadedInsets.keys()].map(loadInset)); // their files may have changed too
  await pointerReleased();
  const place = currentPlace();
  if (place.view) adjust(place.view);
  for (const part of ["title", ".bar nav", ".sidebar", "main"]) one(part).replaceWith(one(part, fresh));
  pageRoot.dataset.generation = fresh.documentElement.dataset.generation;
  forgetSearchIndex();
  showContent();
  restorePlace(place);
}

/**
 * Saves an edit, and then does what has waited for it. That is dropped if the edit is refused.
 * @param {EditRequest} edit
 * @param {DOMStringMap} file
 * @param {(reply: Reply) => void} onReply Called once the page shows the outcome.
 */
export async function save(edit, file, onReply) {
  saving = edit;
  const release = holdReload();
  const selected = pageViewer?.selected;
  const about = pageViewer?.nodes.get(edit.id ?? edit.after ?? edit.parent ?? "");
  const reply = { ...(await post(edit, file)), about };
  if (!reply.error || reply.stale) {
    await refresh((view) => {
      const hasMovedOn = pageViewer?.selected !== selected;
      view.focused = true;
      const setsSelection = reply.id || reply.stale;
      if (hasMovedOn || !setsSelection) return;
      view.selected = reply.id ? [reply.id] : null;
      view.seen = true;
    });
  }
  saving = null;
  if (reply.error) waiting = [];
  onReply(reply);
  while (!saving && waiting.length) waiting.shift()?.();
  release();
}

/** The path and version of the file, as the page shows it. */
export const shownFile = () => one(".title").dataset;
