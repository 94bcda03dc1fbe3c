// For serve --edit: dragging a node sideways to reorder it, onto a parent to move it there, or down to pin its row.

/**
 * @typedef {{hint: Child[], target?: TreeNode, drop: () => void}} Intent
 * @typedef {{x: number, y: number}} Point
 */

/** A drag that is shorter than this is a slip of the hand, and pins nothing. */
const SHORTEST_PIN_DRAG = 12;
/** The share of a composite sibling's width, at each side, over which a node is reordered and not moved in. */
const COMPOSITE_SIDES = 0.3;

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
    if (own.has(other) || other === node.parent || (isSibling && !hasRoomForChild(other))) continue;
    const inset = isSibling && KINDS[other.kind].family === "composite" ? box.width * COMPOSITE_SIDES : 0;
    if (at.x > box.left + inset && at.x < box.right - inset && at.y > box.top && at.y < box.bottom) return other;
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
  const isInLine = (/** @type {DOMRect} */ box) => Math.abs(box.top - line.top) < 1;
  return others.filter((box) => (isInLine(box) ? at.x > box.left + box.width / 2 : box.top < line.top)).length;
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
  const [dx, dy] = [at.x - from.x, at.y - from.y];
  if (viewer.drawing === viewer.drawings.get("tidy") && Math.abs(dy) > Math.max(Math.abs(dx), SHORTEST_PIN_DRAG)) {
    return { hint: ["Pin this row here"], drop: () => editor.lower(node, dy / viewer.camera.scale) };
  }
  const siblings = viewer.siblings(node);
  const boxes = siblings.map((sibling) => /** @type {DOMRect} */ (places.get(sibling)));
  const was = siblings.indexOf(node);
  const index = indexAt(boxes[was], boxes, at);
  return index === was ? undefined : { hint: [`Move to place ${index + 1}`], drop: () => editor.reorder(node, index) };
}

/** @param {Editor} editor */
function enableDragging(editor) {
  const { viewer } = editor;
  // This runs before the camera's listener, which pans from anywhere but a node.
  viewer.stage.addEventListener("pointerdown", (down) => {
    const node = viewer.nodeAt(down);
    if (!node || down.button !== 0 || (down.pointerType === "touch" && node !== viewer.selected)) return;
    down.stopImmediatePropagation();
    const { drawing } = viewer;
    const { group } = drawing.box(node);
    const shown = [...drawing.boxes].filter(([, box]) => !box.group.matches(".gone"));
    const places = new Map(shown.map(([other, box]) => [other, one(".shape", box.group).getBoundingClientRect()]));
    const from = { x: down.clientX, y: down.clientY };
    const start = drawing.svg.getBoundingClientRect();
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
      const scrolled = drawing.svg.getBoundingClientRect();
      const at = { x: now.clientX + start.left - scrolled.left, y: now.clientY + start.top - scrolled.top };
      group.classList.add("dragged");
      group.style.translate = `${(at.x - from.x) / scale}px ${(at.y - from.y) / scale}px`;
      hint.style.cssText = `left:${now.clientX + 14}px;top:${now.clientY + 18}px`;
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
  }, { capture: true });
  viewer.stage.addEventListener("touchstart", (event) => closest(event, ".selected") && event.preventDefault(), { passive: false });
}
