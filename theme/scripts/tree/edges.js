// Redraws the edges of a drawing whose boxes have moved.

import { EDGE_RADIUS } from "../tables.js";
import { centreOf, numbersIn } from "./geometry.js";
import { shownChildren } from "./tree.js";

/** @import { Box, Drawing } from "./drawing.js" */
/** @import { Area } from "./geometry.js" */
/** @import { TreeNode } from "./tree.js" */

/** @typedef {[x: number, y: number]} Corner */

/**
 * Returns the start, the corners and the end of an edge as btdoc drew it.
 * @param {string} route
 */
function cornersOf(route) {
  const numbers = numbersIn(route);
  const corners = route.split("Q").slice(1).map((curve) => numbersIn(curve).slice(0, 2));
  return /** @type {Corner[]} */ ([numbers.slice(0, 2), ...corners, numbers.slice(-2)]);
}

/**
 * Whether a box's edge enters it from the left, and not from above.
 * @param {Box} box
 */
export function isStacked(box) {
  return cornersOf(box.route).length === 3;
}

/**
 * Returns the height at which the edges from a node run across, before any move.
 * @param {Drawing} drawing
 * @param {TreeNode} node
 */
export function crossingHeight(drawing, node) {
  const from = drawing.box(node);
  const bottom = from.y + from.height;
  const [child] = shownChildren(node);
  if (!child) return bottom;
  const firstChild = drawing.box(child);
  const corners = cornersOf(firstChild.route);
  const isStraight = corners.length === 2;
  return isStraight ? (bottom + firstChild.y) / 2 : corners[1][1];
}

/**
 * Returns the edge to a node, between the places that it and its parent have been moved to.
 * @param {Drawing} drawing
 * @param {TreeNode} node
 * @param {TreeNode} parent
 * @param {boolean} isWhole If not, the part that a sibling draws is left out, since it would look heavier drawn twice.
 */
export function movedRoute(drawing, node, parent, isWhole) {
  const from = drawing.box(parent);
  const to = drawing.box(node);
  const firstChild = drawing.box(parent.children[0]);
  if (isStacked(to)) {
    // The points above the first child move with the parent, and the others with the node.
    return (isWhole ? to.route : to.ownRoute).replace(/(-?[\d.]+) (-?[\d.]+)/g, (_, x, y) => {
      const { dy } = y < firstChild.y ? from : to;
      return `${Number(x) + to.dx} ${Number(y) + dy}`;
    });
  }
  const next = parent.children[parent.children.indexOf(node) + 1];
  const endsLine = !next || drawing.box(next).y !== to.y;
  const across = crossingHeight(drawing, parent) + firstChild.dy;
  if (to.y === firstChild.y) {
    const hasOneLine = drawing.box(parent.children[parent.children.length - 1]).y === to.y;
    const startsOnlyLine = to === firstChild && hasOneLine;
    const isOutermost = endsLine || startsOnlyLine;
    const isNearParent = Math.abs(centreOf(to) - centreOf(from)) < 2 * EDGE_RADIUS;
    const turns = isWhole || isOutermost || isNearParent ? Infinity : 1;
    return roundedRoute(droppingCorners(from, to, across), turns);
  }
  // The edge to a later line runs down the left of those before it.
  const [side, drawnAcross] = cornersOf(to.route)[3];
  const [start, firstTurn] = droppingCorners(from, to, across);
  const [, , lastTurn, end] = droppingCorners(from, to, drawnAcross + to.dy);
  const sideX = side + firstChild.dx;
  const ownTurns = endsLine ? 2 : 1;
  const turns = isWhole || !next ? Infinity : ownTurns;
  return roundedRoute([start, firstTurn, [sideX, across], [sideX, lastTurn[1]], lastTurn, end], turns);
}

/**
 * Returns the edge from an open Delegate to its frame.
 * @param {Drawing} drawing
 * @param {TreeNode} node
 * @param {Area} frame
 */
export function frameRoute(drawing, node, frame) {
  const box = drawing.box(node);
  const standsBesideChildren = drawing.isTidy && shownChildren(node).length > 0;
  if (standsBesideChildren) return roundedRoute(droppingCorners(box, frame, crossingHeight(drawing, node)));
  return `M${centreOf(box)} ${box.y + box.dy + box.height}V${frame.y + frame.dy}`;
}

/**
 * Returns the corners of an edge that runs down, across and down again.
 * @param {Area} from
 * @param {Area} to
 * @param {number} across
 * @returns {Corner[]}
 */
function droppingCorners(from, to, across) {
  const fromX = centreOf(from);
  const toX = centreOf(to);
  return [[fromX, from.y + from.dy + from.height], [fromX, across], [toX, across], [toX, to.y + to.dy]];
}

/**
 * @param {Corner[]} corners Each is level with the one before, or right beneath it.
 * @param {number} [lastTurns] If there are more turns than this, the path starts at the first of these.
 */
function roundedRoute(corners, lastTurns = Infinity) {
  const turns = corners.slice(1, -1).map(([x, y], index) => {
    const [fromX, fromY] = corners[index];
    const [toX, toY] = corners[index + 2];
    const radius = Math.min(EDGE_RADIUS, Math.hypot(x - fromX, y - fromY) / 2, Math.hypot(toX - x, toY - y) / 2);
    const start = `${x - Math.sign(x - fromX) * radius} ${y - Math.sign(y - fromY) * radius}`;
    const end = `${x + Math.sign(toX - x) * radius} ${y + Math.sign(toY - y) * radius}`;
    return `${start}Q${x} ${y} ${end}`;
  });
  const stretches = lastTurns < turns.length ? turns.slice(-lastTurns) : [corners[0].join(" "), ...turns];
  return "M" + [...stretches, corners[corners.length - 1].join(" ")].join("L");
}
