// The viewer's keys.

import { ZOOM_KEYS } from "../figure/zoom.js";
import { all, isShortcut } from "../page/dom.js";
import { nodeAbove, openRoots, shownChildren } from "../tree/tree.js";
import { toggleInset } from "./opening.js";

/** @import { TreeNode } from "../tree/tree.js" */
/** @import { Viewer } from "./viewer.js" */

const PAN_STEP = 80;

/** @type {Record<string, [x: number, y: number]>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {Viewer} viewer
 * @param {KeyboardEvent} event
 */
export function onViewerKey(viewer, event) {
  if (isShortcut(event)) return;
  const { key } = event;
  const node = viewer.selected;
  if (ARROWS[key]) onArrowKey(viewer, event);
  else if (ZOOM_KEYS[key]) ZOOM_KEYS[key](viewer);
  else if (key === "Escape" && node) viewer.select(null);
  else if (key === "Escape") viewer.fillScreen(false);
  else if (key === " " && node?.children.length) viewer.toggleFold(node);
  else if ([" ", "o", "O"].includes(key) && node) toggleInset(viewer, node);
  else if (key === "Enter" && node) all("[data-opens], [data-reads]", viewer.inspector)[0]?.click();
  else return;
  event.preventDefault();
}

/**
 * An arrow key moves the selection, or with Shift the diagram.
 * @param {Viewer} viewer
 * @param {KeyboardEvent} event
 */
function onArrowKey(viewer, { key, shiftKey }) {
  const [x, y] = ARROWS[key];
  const node = viewer.selected;
  if (shiftKey) viewer.camera.pan(x * PAN_STEP, y * PAN_STEP);
  else if (node) viewer.select(neighbour(viewer, node, x, y) ?? node);
  else viewer.select(viewer.roots[0]);
}

/**
 * Returns the node that lies in an arrow's direction, if any: up or down the tree, or along the node's level.
 * @param {Viewer} viewer
 * @param {TreeNode} node
 * @param {number} x
 * @param {number} y
 */
function neighbour(viewer, node, x, y) {
  if (y < 0) return nodeAbove(node);
  if (y > 0) {
    const siblings = viewer.siblings(node);
    return openRoots(node)[0] ?? node.children[0] ?? siblings[siblings.indexOf(node) + 1];
  }
  let level = viewer.roots;
  while (level.length && !level.includes(node)) {
    level = level.flatMap((above) => [...openRoots(above), ...shownChildren(above)]);
  }
  return level[level.indexOf(node) + x];
}
