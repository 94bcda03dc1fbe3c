// The trail of Delegates that led to this page.

import { pageKey } from "../page/address.js";
import { listen, make, one } from "../page/dom.js";
import { stored } from "../page/storage.js";
import { addressOf, shownWords } from "../tree/tree.js";

/** @import { TreeNode, Words } from "../tree/tree.js" */

/**
 * @typedef {object} Visit One stay on a page. It is kept in each history entry that is made during the stay.
 * @property {string} key The storage key of the reader's place.
 * @property {TrailStop[]} stops
 *
 * @typedef {{title: string, words: Words, href: string, key: string}} TrailStop
 */

const LONGEST_TRAIL = 8;

/** @type {Visit} */
export let visit;

/** @param {TrailStop[]} stops */
const newVisit = (stops) => ({ key: "place:" + Math.random(), stops });

/**
 * Hands a visit to the page that the reader is leaving for.
 * @param {string} href
 * @param {Visit} next
 */
function handOver(href, next) {
  stored("sessionStorage", "next", { page: pageKey(href), visit: next });
}

/**
 * A click with a modifier key opens another tab or saves the link, so the reader stays and nothing is handed over.
 * @param {MouseEvent} event
 */
function takeBackIfStaying({ ctrlKey, metaKey, shiftKey, altKey }) {
  if (ctrlKey || metaKey || shiftKey || altKey) stored("sessionStorage", "next", null);
}

/**
 * Notes that the reader is leaving through a node, for the page that it leads to.
 * @param {TreeNode} node
 * @param {string} href
 */
export function leaveTrail(node, href) {
  if (pageKey(href) === pageKey(location.href)) return;
  const stop = { title: one("h1").textContent, words: node.words, href: addressOf(node), key: visit.key };
  handOver(href, newVisit([...visit.stops, stop].slice(-LONGEST_TRAIL)));
}

export function showTrail() {
  const links = visit.stops.map((stop, index) => {
    const link = make("a", { href: stop.href }, make("b", {}, stop.title), " ", ...shownWords(stop.words));
    const earlierVisit = () => ({ key: stop.key, stops: visit.stops.slice(0, index) });
    listen(link, "click", () => handOver(stop.href, earlierVisit()));
    return link;
  });
  if (!links.length) return;
  const from = make("span", {}, "From");
  one(".title").before(make("nav", { class: "trail teal", "aria-label": "The way here" }, from, ...links));
}

/**
 * Whether a stored value can be used. Another version of the site may have stored it.
 * @param {Visit | undefined} value
 */
function isVisit(value) {
  return Array.isArray(value?.stops) && value.stops.every((stop) => Array.isArray(stop?.words));
}

export function beginVisit() {
  const handed = stored("sessionStorage", "next");
  stored("sessionStorage", "next", null);
  const isHandedHere = handed?.page === pageKey(location.href);
  const arriving = isHandedHere ? handed.visit : undefined;
  visit = [history.state?.visit, arriving].find(isVisit) ?? newVisit([]);
  const markEntry = () => history.replaceState({ visit }, "");
  markEntry();
  addEventListener("popstate", markEntry);
}

/** The listener is on the document, so that it runs after those that hand a visit over. */
export function watchModifiedClicks() {
  listen(document, "click", takeBackIfStaying);
}
