// Opens and closes Delegates, and keeps the open ones in the address, as in index.html?open=1.2,1.2/1.3#node:1.2/1.1.

import { REVEAL_MARGIN } from "../figure/camera.js";
import { pageOf, replaceAddress } from "../page/address.js";
import { all, make, one } from "../page/dom.js";
import { NODE_ANCHOR } from "../tables.js";
import { canOpen, Inset, INSET_SEPARATOR, insetSourceOf } from "../tree/inset.js";
import { loadedInsets, loadInset } from "../tree/loading.js";
import { hostsOf } from "../tree/tree.js";
import { pageViewer } from "./viewer.js";

/** @import { TreeNode } from "../tree/tree.js" */
/** @import { Viewer } from "./viewer.js" */

const OPEN_PARAMETER = "open";

/**
 * Returns a node's inset, or null if that has not been loaded. Its nodes join the viewer's.
 * @param {Viewer} viewer
 * @param {TreeNode} node
 */
export function attachInset(viewer, node) {
  if (node.inset || !canOpen(node)) return node.inset;
  const loaded = loadedInsets.get(insetSourceOf(node));
  if (!loaded) return null;
  node.inset = new Inset(node, loaded);
  for (const [id, inner] of node.inset.nodes) viewer.nodes.set(id, inner);
  if (node.callee) node.callee.root = node.inset.roots[0];
  return node.inset;
}

/**
 * Loads a node's inset if it must, and notes a failure for the inspector.
 * @param {Viewer} viewer
 * @param {TreeNode} node
 */
export async function fetchInset(viewer, node) {
  if (!attachInset(viewer, node)) await loadInset(insetSourceOf(node));
  node.failedToLoad = !attachInset(viewer, node);
}

/**
 * Opens a Delegate and brings its frame into view, or closes it.
 * @param {Viewer} viewer
 * @param {TreeNode} node
 */
export async function toggleInset(viewer, node) {
  if (!canOpen(node)) return;
  const opens = !node.isOpen;
  const { selected } = viewer;
  if (!node.inset) await fetchInset(viewer, node);
  if (viewer !== pageViewer) return; // an edit has replaced the page meanwhile
  if (node.inset) setOpen(viewer, node, opens);
  const hasMovedOn = viewer.selected !== selected && viewer.selected !== node;
  if (hasMovedOn) return;
  const hidesSelection = !opens && !!selected && hostsOf(selected).includes(node);
  // Selecting the node again brings the inspector up to date.
  if (viewer.selected === node || hidesSelection || !node.inset) viewer.select(node);
  if (node.inset && opens) viewer.camera.reveal(node.inset.frame.card, REVEAL_MARGIN);
  viewer.reveal(node);
  viewer.focus();
}

/**
 * Shows or hides an inset that is attached. The node stays where it is in the window.
 * @param {Viewer} viewer
 * @param {TreeNode} node
 * @param {boolean} isOpen
 */
export function setOpen(viewer, node, isOpen) {
  const before = viewer.boundsOf(node);
  node.isOpen = isOpen;
  viewer.redraw();
  const after = viewer.boundsOf(node);
  viewer.camera.pan(after.left - before.left, after.top - before.top);
  keepOpenInAddress(viewer);
}

/**
 * Returns the open Delegates, outer ones first, without those in a frame that is closed.
 * @param {Viewer} viewer
 */
export function openNodes(viewer) {
  return [...viewer.nodes.values()].filter((node) => node.isOpen && hostsOf(node).every((host) => host.isOpen));
}

/** @param {Viewer} viewer */
export function keepOpenInAddress(viewer) {
  const ids = openNodes(viewer).map((node) => node.id);
  const query = ids.length ? `?${OPEN_PARAMETER}=${ids.join()}` : "";
  if (query !== location.search) replaceAddress(pageOf(location.href) + query + location.hash);
}

/**
 * Returns the ids of the Delegates that the address wants open, each after those that hold it.
 * @param {string} selectedID
 */
function openInAddress(selectedID) {
  const listed = new URLSearchParams(location.search).get(OPEN_PARAMETER)?.split(",") ?? [];
  const paths = listed.map((id) => id.split(INSET_SEPARATOR));
  paths.push(selectedID.split(INSET_SEPARATOR).slice(0, -1));
  return new Set(paths.flatMap((path) => path.map((_, index) => path.slice(0, index + 1).join(INSET_SEPARATOR))));
}

/**
 * Opens the Delegates that the address names, closes the others, and selects its node.
 * Unless an inset must be loaded, it is done when it returns.
 * @param {Viewer} viewer
 */
export async function followAddress(viewer) {
  const { href, hash } = location;
  const [before, id = ""] = hash.replace(/%3A/i, ":").replace(/%2F/gi, INSET_SEPARATOR).split(NODE_ANCHOR);
  const wanted = openInAddress(id);
  for (const hostID of wanted) {
    const host = viewer.nodes.get(hostID);
    if (host && canOpen(host) && !host.inset) await fetchInset(viewer, host);
  }
  const hasMovedOn = viewer !== pageViewer || location.href !== href;
  if (hasMovedOn) return;
  const changed = [...viewer.nodes.values()].filter((node) => node.inset && node.isOpen !== wanted.has(node.id));
  for (const node of changed) node.isOpen = !node.isOpen;
  const isSelectionHidden = viewer.selected && hostsOf(viewer.selected).some((host) => !host.isOpen);
  if (isSelectionHidden) viewer.selected = null;
  if (changed.length) {
    if (viewer.camera.adjusted) viewer.redraw();
    else viewer.use();
    keepOpenInAddress(viewer);
  }
  const node = before === "#" && viewer.nodes.get(id);
  const unloaded = [...viewer.nodes.values()].find((host) => wanted.has(host.id) && host.failedToLoad && !host.inset);
  const leadsIntoText = !!hash && before !== "#";
  if (unloaded && !node && !leadsIntoText) tellUnderTitle(`The diagram of “${unloaded.label}” could not be loaded.`);
  else tellOfMissingNode(before === "#" && !node ? id : "");
  if (node) {
    viewer.select(node);
    viewer.focus();
  } else if (isSelectionHidden) {
    viewer.select(null);
  } else if (changed.length && hash) {
    all(":target")[0]?.scrollIntoView(); // the frames have moved the text
  }
}

/**
 * Says under the title that the address names a node which is not here.
 * @param {string} id With "", the notice is only taken away.
 */
export function tellOfMissingNode(id) {
  tellUnderTitle(id && `This page shows no node ${id}. Its file may have changed since the link was made.`);
}

/** @param {string} text It replaces any earlier notice. */
function tellUnderTitle(text) {
  all(".missing-node")[0]?.remove();
  if (!text) return;
  const notice = make("p", { class: "missing-node", role: "alert" }, text);
  one(".title").after(notice);
  notice.scrollIntoView({ block: "center" });
}
