// Keeps the node that the reader is at in sight, when the diagram or the window changes.

import { rectOf } from "../page/dom.js";
import { pageViewer } from "./viewer.js";

/** @import { TreeNode } from "../tree/tree.js" */
/** @import { Viewer } from "./viewer.js" */

/**
 * Returns the root if it shows, else the node nearest to the middle of the window.
 * @param {Viewer} viewer
 */
function middleNode(viewer) {
  let nearest = viewer.roots[0];
  if (viewer.shows(nearest)) return nearest;
  const view = viewer.camera.window();
  let least = Infinity;
  for (const [node, { group }] of viewer.drawing.withInsets().flatMap(({ boxes }) => [...boxes])) {
    const box = rectOf(group);
    const isHidden = !box.width;
    if (isHidden) continue;
    const dx = (box.left + box.right - view.left - view.right) / 2;
    const dy = (box.top + box.bottom - view.top - view.bottom) / 2;
    const distance = Math.hypot(dx, dy);
    if (distance < least) {
      nearest = node;
      least = distance;
    }
  }
  return nearest;
}

/**
 * Makes a change to the view. If that takes the node out of sight, it is put back where it was in the window.
 * @param {Viewer} viewer
 * @param {() => void} change
 */
export function keepInView(viewer, change, node = viewer.current() ?? middleNode(viewer)) {
  const before = viewer.boundsOf(node);
  change();
  if (viewer.shows(node)) return;
  const after = viewer.boundsOf(node);
  viewer.camera.pan(after.left - before.left, after.top - before.top);
  viewer.reveal(node);
}

let windowSize = [innerWidth, innerHeight];

/** @param {Viewer} viewer */
function followWindow(viewer) {
  const [oldWidth, oldHeight] = windowSize;
  const widthChanged = oldWidth !== innerWidth;
  const shrinkage = Math.max(0, oldWidth - innerWidth, oldHeight - innerHeight);
  const refit = () => {
    if (widthChanged && !viewer.camera.adjusted) viewer.open();
  };
  const candidates = [viewer.current(), widthChanged ? middleNode(viewer) : null];
  // The node to keep in view is one that showed in the old window.
  const node = candidates.find((candidate) => candidate && viewer.shows(candidate, shrinkage));
  if (node) keepInView(viewer, refit, node);
  else refit();
}

export function watchWindowSize() {
  addEventListener("resize", () => {
    if (pageViewer) followWindow(pageViewer);
    windowSize = [innerWidth, innerHeight];
  });
}

/**
 * Whether any of a node can be seen.
 * @param {Viewer} viewer
 * @param {TreeNode} node
 */
export function isInSight(viewer, node) {
  const box = viewer.boundsOf(node);
  const view = viewer.camera.window();
  const sharesHeight = box.bottom > view.top && box.top < view.bottom;
  const sharesWidth = box.right > view.left && box.left < view.right;
  return sharesHeight && sharesWidth;
}
