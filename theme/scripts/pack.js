// Takes out the room that folded branches had in a drawing, by setting each box's dx or dy.

/** @typedef {{left: number, right: number}} Span How far a row of branches reaches at one level. */

/** @param {Box} box */
function centreOf(box) {
  return box.x + box.dx + box.width / 2;
}

/**
 * Closes up a tidy drawing.
 * @param {Drawing} drawing
 */
function packSideways(drawing) {
  if (hasEvenLevels(drawing)) packLevels(drawing, drawing.roots);
  else closeEmptyStrips(drawing);
}

/**
 * Whether all nodes of one depth stand at one height. Pins may have moved some.
 * @param {Drawing} drawing
 */
function hasEvenLevels(drawing) {
  /** @type {number[]} */
  const tops = [];
  for (const [node, box] of drawing.boxes) {
    const depth = ancestorsOf(node).length;
    tops[depth] ??= box.y;
    if (box.y !== tops[depth]) return false;
  }
  return true;
}

/**
 * Moves each branch of a row as near to those before it as its levels allow, and centres parents over their children.
 * @param {Drawing} drawing
 * @param {TreeNode[]} row
 * @returns {Span[]} One for each level, from the row's own down.
 */
function packLevels(drawing, row) {
  /** @type {Span[]} */
  const packed = [];
  for (const node of row) {
    const box = drawing.box(node);
    const children = shownChildren(node);
    const below = packLevels(drawing, children);
    if (children.length) {
      const centres = children.map((child) => centreOf(drawing.box(child)));
      box.dx = (centres[0] + centres[centres.length - 1]) / 2 - centreOf(box);
    }
    const left = box.x + box.dx;
    const branch = [{ left, right: left + box.width }, ...below];
    const shift = shiftToFollow(packed, branch);
    for (const moved of branchOf(node)) drawing.box(moved).dx += shift;
    branch.forEach((span, level) => {
      packed[level] = { left: packed[level]?.left ?? span.left + shift, right: span.right + shift };
    });
  }
  return packed;
}

/**
 * Returns how far a branch must move right to leave just the gap after what is packed.
 * @param {Span[]} packed
 * @param {Span[]} branch
 */
function shiftToFollow(packed, branch) {
  if (!packed.length) return 0;
  const sharedLevels = branch.slice(0, packed.length);
  return Math.max(...sharedLevels.map((span, level) => packed[level].right + SIBLING_GAP - span.left));
}

/**
 * Takes out each upright strip that no shown node stands in. That is safe even where the levels are uneven.
 * @param {Drawing} drawing
 */
function closeEmptyStrips(drawing) {
  /** @type {(node: TreeNode) => Box[]} */
  const shownBoxes = (node) => [drawing.box(node), ...shownChildren(node).flatMap(shownBoxes)];
  const fromLeft = drawing.roots.flatMap(shownBoxes).sort((a, b) => a.x - b.x);
  let previousRight = Infinity;
  let closed = 0;
  for (const box of fromLeft) {
    closed += Math.max(0, box.x - previousRight - SIBLING_GAP);
    box.dx = -closed;
    previousRight = box.x + box.width;
  }
}

/**
 * Closes up a compact drawing: each line of a row rises by the height that the lines above it have lost.
 * @param {Drawing} drawing
 * @param {TreeNode[]} row
 * @param {number} drawnBottom The bottom of all that is above the row, as btdoc drew it.
 * @param {number} foldedBottom The same, after folding.
 * @returns {[number, number]} Both again, with the row.
 */
function packUpwards(drawing, row, drawnBottom, foldedBottom) {
  let lineTop = NaN;
  let dy = 0;
  for (const node of row) {
    const box = drawing.box(node);
    const startsLine = box.y !== lineTop;
    if (startsLine) {
      lineTop = box.y;
      dy = foldedBottom - drawnBottom;
    }
    box.dy = dy;
    const ownBottom = box.y + box.height;
    const [drawnBelow, foldedBelow] = packUpwards(drawing, node.children, ownBottom, ownBottom + dy);
    drawnBottom = Math.max(drawnBottom, drawnBelow);
    foldedBottom = Math.max(foldedBottom, node.folded ? ownBottom + dy : foldedBelow);
  }
  return [drawnBottom, foldedBottom];
}
