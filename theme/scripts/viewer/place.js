// Stores the reader's place, and restores it after Back, a reload or an edit.

import { setFull } from "../figure/zoom.js";
import { addressWithoutHash, replaceAddress } from "../page/address.js";
import { all, make, one } from "../page/dom.js";
import { stored } from "../page/storage.js";
import { NODE_ANCHOR } from "../tables.js";
import { loadedInsets, loadInset } from "../tree/loading.js";
import { isNodeHash, ownID } from "../tree/tree.js";
import { attachInset, followAddress, keepOpenInAddress, openNodes, tellOfMissingNode } from "./opening.js";
import { visit } from "./trail.js";
import { pageViewer } from "./viewer.js";

/** @import { TreeNode } from "../tree/tree.js" */
/** @import { Answer } from "../walk/run.js" */
/** @import { Viewer } from "./viewer.js" */

/**
 * @typedef {[id: string, label?: string, host?: NodeName]} NodeName
 * The label finds a node again when the file has changed. A node of an inset also names its Delegate.
 *
 * @typedef {object} View
 * @property {string | undefined} drawing
 * @property {boolean} chosen Whether the reader has settled on that drawing, with another on offer.
 * @property {number | null} scale Null until the reader has chosen a layout or a zoom.
 * @property {[number, number]} scroll
 * @property {string[]} insets The sources of those that must be loaded before the view is restored.
 * @property {NodeName[]} opened
 * @property {NodeName[]} folded
 * @property {NodeName | null} selected
 * @property {boolean} seen Whether the node that the reader is at was in view.
 * @property {{shape: string, answers: Answer[]} | null} walk
 * @property {boolean} full
 * @property {boolean} focused
 *
 * @typedef {{hash: string, query: string, top: number, sidebar: number, view?: View}} Place
 */

/**
 * Returns a fingerprint of a tree and some insets. A walk-through's answers are valid while it stays the same.
 * @param {Viewer} viewer
 * @param {string[]} sources
 */
function shapeOf(viewer, sources) {
  const own = viewer.ownNodes.map((node) => node.id + node.keyword + (node.callee?.file ?? ""));
  const entries = sources.flatMap((source) => all(".tree li[data-kind]", loadedInsets.get(source) ?? make("div")));
  const inner = entries.map((entry) => {
    const { attempts, inset, href } = one(".item", entry).dataset;
    return [entry.id, entry.dataset.kind, attempts, inset, href];
  });
  return [own, inner].join();
}

/**
 * @param {TreeNode} node
 * @returns {NodeName}
 */
function nameOf(node) {
  return node.within ? [ownID(node), node.label, nameOf(node.within.host)] : [node.id, node.label];
}

/**
 * @param {Viewer} viewer
 * @param {NodeName} name
 * @returns {TreeNode | null}
 */
function findNode(viewer, [id, label, hostName]) {
  let candidates = viewer.ownNodes;
  if (hostName) {
    const host = findNode(viewer, hostName);
    const inset = host && attachInset(viewer, host);
    candidates = inset ? [...inset.nodes.values()] : [];
  }
  const namesakes = candidates.filter((node) => node.label === label);
  if (namesakes.length === 1) return namesakes[0];
  return candidates.find((node) => ownID(node) === id) ?? null;
}

/**
 * @param {Viewer} viewer
 * @returns {View}
 */
function viewOf(viewer) {
  const { camera, stage, figure, selected } = viewer;
  const current = viewer.current();
  const answers = viewer.walk?.answers;
  const insets = [...loadedInsets.keys()];
  return {
    drawing: [...viewer.drawings.keys()].find((name) => viewer.drawings.get(name) === viewer.drawing),
    chosen: camera.adjusted && !viewer.layouts.hidden,
    scale: camera.adjusted ? camera.scale : null,
    scroll: [stage.scrollLeft, stage.scrollTop],
    insets,
    opened: openNodes(viewer).map(nameOf),
    folded: [...viewer.nodes.values()].filter((node) => node.folded).map(nameOf),
    selected: selected && nameOf(selected),
    seen: !!current && viewer.shows(current),
    walk: answers ? { shape: shapeOf(viewer, insets), answers } : null,
    full: camera.isFull(),
    focused: figure.contains(document.activeElement),
  };
}

/** @returns {Place} */
export function currentPlace() {
  const top = pageViewer?.camera.isFull() ? pageViewer.pageTop : scrollY;
  const { hash, search: query } = location;
  return { hash, query, top, sidebar: one(".sidebar").scrollTop, view: pageViewer && viewOf(pageViewer) };
}

/**
 * @param {Viewer} viewer
 * @param {View} view
 */
function restoreView(viewer, view) {
  for (const name of view.opened) {
    const node = findNode(viewer, name);
    if (node && attachInset(viewer, node)) node.isOpen = true;
  }
  keepOpenInAddress(viewer);
  for (const name of view.folded) {
    const [, label] = name;
    const node = findNode(viewer, name);
    if (node?.children.length && node.label === label) node.folded = true;
  }
  setFull(viewer.figure, view.full);
  viewer.camera.adjusted = !!view.scale;
  const drawing = viewer.drawings.get(view.drawing ?? "");
  if (view.chosen && drawing) viewer.use(drawing);
  else viewer.open();
  if (view.scale) viewer.camera.resize(view.scale);
  if (view.walk?.shape === shapeOf(viewer, view.insets)) viewer.walk?.show(view.walk.answers);
  viewer.select(view.selected && findNode(viewer, view.selected));
  if (viewer.drawing === drawing) viewer.stage.scrollTo(...view.scroll);
  const walkHasFocus = viewer.walk?.answers && !viewer.selected;
  if (view.focused && !walkHasFocus) viewer.focus();
}

/** @param {Place} place */
function restoreScroll(place) {
  scrollTo(0, place.top);
  if (!pageViewer) return;
  pageViewer.pageTop = place.top;
  const current = pageViewer.current();
  if (current && place.view?.seen && !pageViewer.shows(current)) pageViewer.reveal(current);
}

/**
 * If the place was stored at another address, only its layout, zoom, folds and walk-through are restored.
 * @param {Place | null} place
 */
export function restorePlace(place) {
  const { href, hash, search } = location;
  const isHere = place?.hash === hash && place.query === search;
  if (!pageViewer && isNodeHash(hash)) tellOfMissingNode(hash.replace("#" + NODE_ANCHOR, ""));
  if (pageViewer && place?.view) restoreView(pageViewer, place.view);
  // Restoring the selection has changed the address. If the reader asked for another address, that one wins.
  if (!isHere) {
    replaceAddress(href);
    if (pageViewer) followAddress(pageViewer);
    return;
  }
  if (!isNodeHash(hash)) replaceAddress(addressWithoutHash() + hash);
  one(".sidebar").scrollTop = place.sidebar;
  restoreScroll(place);
}

/**
 * Whether a stored value has the lists that restoring needs. Another version of the site may have stored it.
 * @param {Place | null} value
 * @returns {value is Place}
 */
function isPlace(value) {
  if (!value?.view) return !!value;
  const { scroll, insets, opened, folded } = value.view;
  return [scroll, insets, opened, folded].every(Array.isArray);
}

/** Restores the place that this visit was left at, and stores it again when the reader leaves. */
export async function resumeVisit() {
  const kept = stored("sessionStorage", visit.key);
  const place = isPlace(kept) ? kept : null;
  const insets = place?.view?.insets ?? [];
  if (insets.length) await Promise.all(insets.map(loadInset));
  restorePlace(place);
  addEventListener("pagehide", () => stored("sessionStorage", visit.key, currentPlace()));
}
