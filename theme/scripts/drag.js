// For serve --edit: dragging a node sideways to reorder it, onto a parent to move it there, or down to pin its row.

/** @typedef {{hint: string, target?: TreeNode, drop: () => void}} Intent */

/**
 * Works out what dropping a node would do.
 * @param {Editor} editor
 * @param {TreeNode} node
 * @param {Map<TreeNode, DOMRect>} places Where the shown nodes were when the drag began.
 * @param {PointerEvent} down
 * @param {PointerEvent} now
 * @returns {Intent | undefined}
 */
function intentOf(editor, node, places, down, now) {
  const { viewer } = editor;
  const [dx, dy] = [now.clientX - down.clientX, now.clientY - down.clientY];
  const siblings = viewer.siblings(node);
  const own = new Set(branchOf(node));
  for (const [other, box] of places) {
    // Passing over a sibling reorders, unless it is a squircle and the pointer is at its middle.
    const inset = siblings.includes(other) ? (KINDS[other.kind].family === 2 ? box.width * 0.3 : Infinity) : 0;
    const isOver = now.clientX > box.left + inset && now.clientX < box.right - inset && now.clientY > box.top && now.clientY < box.bottom;
    if (isOver && !own.has(other) && other !== node.parent) {
      return { hint: `Move into “${other.label}”`, target: other, drop: () => editor.send({ op: "move", id: node.id, parent: other.id }) };
    }
  }
  if (viewer.drawing === viewer.drawings.get("tidy") && Math.abs(dy) > Math.abs(dx)) {
    return { hint: "Pin this row here", drop: () => editor.lower(node, dy / viewer.camera.scale) };
  }
  const boxes = siblings.map((sibling) => /** @type {DOMRect} */ (places.get(sibling)));
  const isStack = boxes.every((box) => Math.abs(box.left - boxes[0].left) < 4);
  const index = boxes.filter((box, i) => {
    const isInLine = viewer.drawing.isTidy || (!isStack && now.clientY > box.top - 30 && now.clientY < box.bottom + 30);
    return siblings[i] !== node && (isInLine ? now.clientX > box.left + box.width / 2 : now.clientY > box.top + box.height / 2);
  }).length;
  return index === siblings.indexOf(node) ? undefined : { hint: `Move to place ${index + 1}`, drop: () => editor.reorder(node, index) };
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
    const hint = make("p", { class: "hint" });
    /** @type {Intent | undefined} */
    let intent;
    /** @param {Intent} [next] */
    const show = (next) => {
      if (intent?.target) drawing.box(intent.target).group.classList.remove("target");
      if (next?.target) drawing.box(next.target).group.classList.add("target");
      intent = next;
      hint.textContent = next?.hint ?? "";
    };
    followDrag(down, (now) => {
      const { scale } = viewer.camera;
      group.classList.add("dragged");
      group.style.translate = `${(now.clientX - down.clientX) / scale}px ${(now.clientY - down.clientY) / scale}px`;
      hint.style.cssText = `left:${now.clientX + 14}px;top:${now.clientY + 18}px`;
      viewer.figure.append(hint);
      show(intentOf(editor, node, places, down, now));
    }, (dropped) => {
      if (dropped) intent?.drop();
      show();
      hint.remove();
      group.classList.remove("dragged");
      group.style.translate = "";
    });
  }, { capture: true });
  viewer.stage.addEventListener("touchstart", (event) => closest(event, ".selected") && event.preventDefault(), { passive: false });
}
