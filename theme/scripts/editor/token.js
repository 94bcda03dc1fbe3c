// The token that allows writing, which comes in the address that btdoc prints.
// It is kept in local storage, which every tab of this port shares and no other port can read.

import { pageOf, replaceAddress } from "../page/address.js";
import { pageRoot } from "../page/dom.js";
import { stored } from "../page/storage.js";
import { requestReload } from "../preview/live.js";

/**
 * A token and the page's generation both start with the id of the server's run, which shows if the token is old.
 * @param {unknown} token
 */
export function isCurrentToken(token) {
  return typeof token === "string" && token.split("-")[0] === pageRoot.dataset.generation?.split("-")[0];
}

/** @returns {string | null} */
export const editToken = () => stored("localStorage", "token");

export function isStorageBlocked() {
  try {
    return !window.localStorage;
  } catch {
    return true;
  }
}

export function takeTokenFromAddress() {
  const token = new URLSearchParams(location.search).get("token");
  if (token === null) return;
  if (isCurrentToken(token)) stored("localStorage", "token", token);
  replaceAddress(pageOf(location.href) + location.hash);
}

/** Reloads the page when another tab is given a token. */
export function watchToken() {
  addEventListener("storage", ({ key }) => {
    if (key === "btdoc:token") requestReload();
  });
}
