// Dragging a node sideways to reorder it, onto a parent to move it there, or down to pin its row.

import { closest, fill, listen, make, one, rectOf } from "../page/dom.js";
import { followDrag, MAIN_BUTTON } from "../page/gesture.js";
import { holdReload } from "../preview/live.js";
import { KINDS } from "../tables.js";
import { branchOf, shownWords } from "../tree/tree.js";
import { hasRoomForChild } from "./forms.js";

/** @import { Child } from "../page/dom.js" */
/** @import { TreeNode } from "../tree/tree.js" */
/** @import { Editor } from "./editor.js" */

/**
 * @typedef {{hint: Child[], target?: TreeNode, drop: () => void}} Intent
 * @typedef {{x: number, y: number}} Point
 */

/** A drag that is shorter than this is a slip of the hand, and pins nothing. */
const SHORTEST_PIN_DRAG = 12;
/** The share of a composite sibling's width, at each side, over which a node is reordered and not moved in. */
const COMPOSITE_SIDES = 0.3;
/** Where the hint stands, from the pointer. */
const HINT_OFFSET = { x: 14, y: 18 };

/**
 * Returns the node that a dragged one would move into.
 * @param {TreeNode} node
 * @param {Map<TreeNode, DOMRect>} places
 * @param {Point} at
 */
function parentAt(node, places, at) {
  const own = new Set(branchOf(node));
  for (const [other, box] of places) {
    const isSibling = other.parent === node.parent;
    const isNewParent = !own.has(other) && other !== node.parent;
    const isOnlyPassed = isSibling && !hasRoomForChild(other);
    if (!isNewParent || isOnlyPassed) continue;
    const hasSidesToPass = isSibling && KINDS[other.kind].family === "composite";
    const inset = hasSidesToPass ? box.width * COMPOSITE_SIDES : 0;
    const isWithinWidth = at.x > box.left + inset && at.x < box.right - inset;
    const isWithinHeight = at.y > box.top && at.y < box.bottom;
    if (isWithinWidth && isWithinHeight) return other;
  }
  return null;
}

/**
 * Returns the index that a dragged node would have among siblings, which are stacked or stand in one or more lines.
 * @param {DOMRect} own
 * @param {DOMRect[]} boxes Its siblings' and its own.
 * @param {Point} at
 */
function indexAt(own, boxes, at) {
  const others = boxes.filter((box) => box !== own);
  const isStack = new Set(boxes.map((box) => Math.round(box.top))).size === boxes.length;
  if (isStack) return others.filter((box) => at.y > box.top + box.height / 2).length;
  const distanceTo = (/** @type {DOMRect} */ box) => Math.max(0, box.top - at.y, at.y - box.bottom);
  const line = boxes.reduce((nearest, box) => (distanceTo(box) < distanceTo(nearest) ? box : nearest));
  const earlier = others.filter((box) => {
    const isInLine = Math.abs(box.top - line.top) < 1;
    return isInLine ? at.x > box.left + box.width / 2 : box.top < line.top;
  });
  return earlier.length;
}

/**
 * Works out what dropping a node would do.
 * @param {Editor} editor
 * @param {TreeNode} node
 * @param {Map<TreeNode, DOMRect>} places Where the shown nodes were when the drag began.
 * @param {Point} from
 * @param {Point} at
 * @returns {Intent | undefined}
 */
function intentOf(editor, node, places, from, at) {
  const { viewer } = editor;
  const target = parentAt(node, places, at);
  if (target) {
    const drop = () => editor.send({ op: "move", id: node.id, parent: target.id });
    return { hint: ["Move into “", ...shownWords(target.words), "”"], target, drop };
  }
  const dx = at.x - from.x;
  const dy = at.y - from.y;
  const isUpOrDown = Math.abs(dy) > Math.max(Math.abs(dx), SHORTEST_PIN_DRAG);
  if (viewer.isTidy() && isUpOrDown) {
    return { hint: ["Pin this row here"], drop: () => editor.lower(node, dy / viewer.camera.scale) };
  }
  const siblings = viewer.siblings(node);
  const boxes = siblings.map((sibling) => /** @type {DOMRect} */ (places.get(sibling)));
  const was = siblings.indexOf(node);
  const index = indexAt(boxes[was], boxes, at);
  if (index === was) return undefined;
  return { hint: [`Move to place ${index + 1}`], drop: () => editor.reorder(node, index) };
}

/**
 * Moves a node with the pointer, says what dropping it would do, and does that when it is dropped.
 * @param {Editor} editor
 * @param {TreeNode} node
 * @param {PointerEvent} down
 */
function dragNode(editor, node, down) {
  const { viewer } = editor;
  const { drawing } = viewer;
  const { group } = drawing.box(node);
  const shown = [...drawing.boxes].filter(([, box]) => !box.group.matches(".gone"));
  const places = new Map(shown.map(([other, box]) => [other, rectOf(one(".shape", box.group))]));
  const from = { x: down.clientX, y: down.clientY };
  const start = rectOf(drawing.svg);
  const hint = make("p", { class: "hint" });
  /** @type {(() => void) | undefined} */
  let release;
  /** @type {Intent | undefined} */
  let intent;
  /** @param {Intent} [next] */
  const show = (next) => {
    if (intent?.target) drawing.box(intent.target).group.classList.remove("target");
    if (next?.target) drawing.box(next.target).group.classList.add("target");
    intent = next;
    hint.replaceChildren();
    fill(hint, {}, next?.hint ?? []);
  };
  followDrag(down, (now) => {
    release ??= holdReload();
    const { scale } = viewer.camera;
    // The page may have been scrolled since the drag began.
    const scrolled = rectOf(drawing.svg);
    const at = { x: now.clientX + start.left - scrolled.left, y: now.clientY + start.top - scrolled.top };
    group.classList.add("dragged");
    group.style.translate = `${(at.x - from.x) / scale}px ${(at.y - from.y) / scale}px`;
    hint.style.cssText = `left:${now.clientX + HINT_OFFSET.x}px;top:${now.clientY + HINT_OFFSET.y}px`;
    viewer.figure.append(hint);
    show(intentOf(editor, node, places, from, at));
  }, (dropped) => {
    if (dropped) intent?.drop();
    show();
    hint.remove();
    group.classList.remove("dragged");
    group.style.translate = "";
    release?.();
  });
}

/** @param {Editor} editor */
export function enableDragging(editor) {
  const { viewer } = editor;
  // This runs before the camera's listener, which pans from anywhere but a node.
  listen(viewer.stage, "pointerdown", (down) => {
    const node = viewer.nodeAt(down);
    // A finger drags only the selected node, and scrolls the page from any other.
    const scrolls = down.pointerType === "touch" && node !== viewer.selected;
    const isOwnNode = node && !node.within;
    if (!isOwnNode || down.button !== MAIN_BUTTON || scrolls) return;
    down.stopImmediatePropagation();
    dragNode(editor, node, down);
  }, { capture: true });
  listen(viewer.stage, "touchstart", (event) => {
    if (closest(event, ".selected") && !closest(event, ".inset, .opener")) event.preventDefault();
  }, { passive: false });
}
