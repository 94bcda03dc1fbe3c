// Closes the gaps that folded branches leave in a drawing, and makes room for frames. It sets each box's dx and dy.

import { SIBLING_GAP } from "../tables.js";
import { crossingHeight, isStacked } from "./edges.js";
import { FRAME_FOOT } from "./frame.js";
import { centreOf, extentOf, rightOf } from "./geometry.js";
import { branchOf, shownChildren } from "./tree.js";

/** @import { Drawing } from "./drawing.js" */
/** @import { Area } from "./geometry.js" */
/** @import { TreeNode } from "./tree.js" */

/**
 * @typedef {{top: number, bottom: number, left: number, right: number}} Span What branches cover between two heights.
 * @typedef {Map<string, Span>} Silhouette The spans of some branches, by their heights.
 */

/**
 * Returns the boxes and the frames of a branch.
 * @param {Drawing} drawing
 * @param {TreeNode} node
 */
function areasOf(drawing, node) {
  return branchOf(node).flatMap((each) => {
    const box = drawing.box(each);
    return box.frame ? [box, box.frame] : [box];
  });
}

/**
 * @param {Silhouette} silhouette
 * @param {Span} span
 */
function addSpan(silhouette, { top, bottom, left, right }) {
  const key = top + " " + bottom;
  const known = silhouette.get(key) ?? { left, right };
  silhouette.set(key, { top, bottom, left: Math.min(left, known.left), right: Math.max(right, known.right) });
}

/**
 * Packs a row of a tidy drawing: each branch moves as near to those before it as it can.
 * @param {Drawing} drawing
 * @param {TreeNode[]} row
 * @param {Silhouette} [packed] What stands on the left already.
 */
export function packSideways(drawing, row, packed = new Map()) {
  for (const node of row) {
    const branch = packBranch(drawing, node);
    const shift = shiftToFollow(packed, branch);
    for (const moved of areasOf(drawing, node)) moved.dx += shift;
    for (const span of branch.values()) {
      addSpan(packed, { ...span, left: span.left + shift, right: span.right + shift });
    }
  }
  return packed;
}

/**
 * Packs what is beneath a node, where its frame comes before its children, and centres the node over that.
 * @param {Drawing} drawing
 * @param {TreeNode} node
 */
function packBranch(drawing, node) {
  const box = drawing.box(node);
  const { frame } = box;
  const children = shownChildren(node);
  /** @type {Silhouette} */
  const branch = new Map();
  if (frame) addSpan(branch, spanOf(frame));
  packSideways(drawing, children, branch);
  const below = [...(frame ? [frame] : []), ...children.map((child) => drawing.box(child))];
  if (below.length) {
    const left = centreOf(below[0]);
    const right = centreOf(below[below.length - 1]);
    const centre = (left + right) / 2;
    box.dx = centre - centreOf(box);
    // The edges need room too, where a frame or a pinned row stands beside them.
    const across = crossingHeight(drawing, node);
    addSpan(branch, { top: box.y + box.height, bottom: across, left: centre, right: centre });
    addSpan(branch, { top: across, bottom: below[0].y, left, right });
  }
  addSpan(branch, spanOf(box));
  return branch;
}

/**
 * @param {Area} area
 * @returns {Span}
 */
function spanOf(area) {
  return { top: area.y, bottom: area.y + area.height, left: area.x + area.dx, right: rightOf(area) };
}

/**
 * Returns how far a branch must move right to leave just the gap after what is packed.
 * @param {Silhouette} packed
 * @param {Silhouette} branch
 */
function shiftToFollow(packed, branch) {
  let shift = -Infinity;
  for (const before of packed.values()) {
    for (const span of branch.values()) {
      const sharesHeight = span.top <= before.bottom && before.top <= span.bottom;
      if (sharesHeight) shift = Math.max(shift, before.right + SIBLING_GAP - span.left);
    }
  }
  return Number.isFinite(shift) ? shift : 0;
}

/**
 * Packs a compact drawing: each line of a row moves by the height that the lines above it have lost or gained.
 * @param {Drawing} drawing
 * @param {TreeNode[]} row
 * @param {number} drawnBottom The bottom of all that is above the row, as btdoc drew it.
 * @param {number} packedBottom The same, after packing.
 * @returns {[number, number]} Both again, with the row.
 */
export function packUpwards(drawing, row, drawnBottom, packedBottom) {
  let lineTop = NaN;
  let dy = 0;
  for (const node of row) {
    const box = drawing.box(node);
    const { frame } = box;
    const startsLine = box.y !== lineTop;
    if (startsLine) {
      lineTop = box.y;
      dy = packedBottom - drawnBottom;
    }
    box.dy = dy;
    if (frame) frame.dy = dy;
    const ownBottom = box.y + box.height;
    const movedBottom = dy + (frame ? frame.y + frame.height + FRAME_FOOT : ownBottom);
    const [drawnBelow, packedBelow] = packUpwards(drawing, node.children, ownBottom, movedBottom);
    drawnBottom = Math.max(drawnBottom, drawnBelow);
    packedBottom = Math.max(packedBottom, node.folded ? movedBottom : packedBelow);
  }
  return [drawnBottom, packedBottom];
}

/**
 * Moves each column of a compact drawing right, by as much as frames have widened the columns before it.
 * @param {Drawing} drawing
 * @param {TreeNode[]} row
 */
export function widenColumns(drawing, row) {
  let lineTop = NaN;
  let shift = 0;
  for (const node of row) {
    const box = drawing.box(node);
    if (box.y !== lineTop) shift = 0;
    lineTop = box.y;
    const drawnRight = extentOf(branchOf(node).map((each) => drawing.box(each))).right;
    widenColumns(drawing, node.children);
    centreOverColumns(drawing, node);
    const areas = areasOf(drawing, node);
    const growth = Math.max(0, extentOf(areas).right - drawnRight);
    for (const moved of areas) moved.dx += shift;
    shift += growth;
  }
}

/**
 * Keeps a node over the middle of its first line of children.
 * @param {Drawing} drawing
 * @param {TreeNode} node
 */
function centreOverColumns(drawing, node) {
  const box = drawing.box(node);
  const children = node.children.map((child) => drawing.box(child));
  const line = children.filter((child) => child.y === children[0].y);
  if (!line.length || isStacked(line[0])) return;
  box.dx = (line[0].dx + line[line.length - 1].dx) / 2;
  if (box.frame) box.frame.dx = box.dx;
}
