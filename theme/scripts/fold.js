// One drawing of the tree, which closes up when branches are folded. The layouts
// come from btdoc; pack.js says how far each box moves, and this redraws it there.

/**
 * @typedef {object} Box A node as btdoc drew it, and how far folding has moved it.
 * @property {SVGGraphicsElement} group
 * @property {Element | undefined} number
 * @property {Element | undefined} edge
 * @property {string} route The whole edge.
 * @property {string} ownRoute The part of it that no sibling draws.
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {number} height
 * @property {number} dx
 * @property {number} dy
 * @property {string} [painted] Its state in a walk-through, as last shown.
 * @property {string} [written] How it was last written to the SVG, so that it need not be written again.
 */

/** How far below its node's outline the middle of a fold control is. */
const FOLD_CONTROL_DROP = 3;

/** @param {string | null | undefined} text */
const numbersIn = (text) => (text?.match(/-?[\d.]+/g) ?? []).map(Number);

/** @type {(x: number, y: number) => string} */
const translation = (x, y) => `translate(${x} ${y})`;

class Drawing {
  /**
   * @param {SVGSVGElement} svg
   * @param {TreeNode[]} roots
   */
  constructor(svg, roots) {
    const { width, height } = svg.viewBox.baseVal;
    this.svg = svg;
    this.roots = roots;
    this.isTidy = svg.dataset.layout === "tidy";
    this.width = width;
    this.height = height;
    /** The size with nothing folded. */
    this.full = { width, height };
    /** @type {Map<TreeNode, Box>} Parents first. */
    this.boxes = new Map();
  }

  /**
   * Reads the boxes, and gives each parent its fold control. The SVG must be in the page.
   * @param {Map<string, TreeNode>} nodes
   */
  measure(nodes) {
    const { svg, boxes } = this;
    if (boxes.size) return;
    const groups = partsByNode(svg, "id");
    const numbers = partsByNode(svg, "number");
    const edges = partsByNode(svg, "to");
    for (const [id, node] of nodes) {
      const group = /** @type {SVGGraphicsElement} */ (groups.get(id));
      boxes.set(node, readBox(group, numbers.get(id), edges.get(id)));
    }
    for (const [node, box] of boxes) {
      if (node.children.length) addFoldControl(box, this.box(node.children[0]));
    }
    // Screen readers and the Tab key use the list instead.
    svg.setAttribute("aria-hidden", "true");
    for (const link of all("a", svg)) link.tabIndex = -1;
  }

  /** @param {TreeNode} node */
  box(node) {
    return /** @type {Box} */ (this.boxes.get(node));
  }

  /** Hides what is folded, and moves the rest together. */
  arrange() {
    const { boxes } = this;
    for (const box of boxes.values()) {
      box.dx = 0;
      box.dy = 0;
    }
    const drawn = extentOf(boxes.values());
    const anyFolded = [...boxes.keys()].some((node) => node.folded);
    if (anyFolded && this.isTidy) packSideways(this);
    else if (anyFolded) packUpwards(this, this.roots, 0, 0);

    /** @type {Set<Box>} */
    const shown = new Set();
    for (const [node, box] of boxes) {
      const { parent } = node;
      const isShown = !parent || (!parent.folded && shown.has(this.box(parent)));
      if (isShown) shown.add(box);
      // The way that a walk-through has taken is lit all along, where siblings share it too.
      let route = box.group.dataset.state === "running" ? box.route : box.ownRoute;
      if (parent && isShown && anyFolded) route = movedRoute(this, route, node, parent);
      writeBox(node, box, route, isShown);
    }
    cropDrawing(this, drawn, extentOf(shown));
  }
}

/**
 * Returns the elements that have a data attribute, by its value, which is a node's id.
 * @param {SVGSVGElement} svg
 * @param {string} name
 */
function partsByNode(svg, name) {
  const parts = /** @type {NodeListOf<SVGGraphicsElement>} */ (svg.querySelectorAll(`[data-${name}]`));
  return new Map([...parts].map((part) => [part.dataset[name], part]));
}

/**
 * @param {SVGGraphicsElement} group
 * @param {SVGElement | undefined} number
 * @param {SVGElement | undefined} edge
 * @returns {Box}
 */
function readBox(group, number, edge) {
  const [x, y] = numbersIn(group.getAttribute("transform"));
  const outline = /** @type {SVGGraphicsElement} */ (group.querySelector(".shape")).getBBox();
  // Rounded points stop short of the box's sides, by as much on the right as on the left.
  const width = outline.width + 2 * outline.x;
  const ownRoute = edge?.getAttribute("d") ?? "";
  const sharedRoute = edge?.dataset.trunk;
  const route = sharedRoute ? sharedRoute + "L" + ownRoute.slice(1) : ownRoute;
  return { group, number, edge, route, ownRoute, x, y, width, height: outline.height, dx: 0, dy: 0 };
}

/**
 * Puts the control where the edges to the children start.
 * @param {Box} box
 * @param {Box} firstChild
 */
function addFoldControl(box, firstChild) {
  const [edgeStart] = numbersIn(firstChild.route);
  const transform = translation(edgeStart - box.x, box.height + FOLD_CONTROL_DROP);
  box.group.append(makeSVG("g", { class: "fold", transform },
    makeSVG("rect", { class: "ring", x: "-15", y: "-8", width: "30", height: "16", rx: "8" }),
    makeSVG("text", { class: "digit", y: "3.5", "text-anchor": "middle" }, "−")));
}

/** @typedef {{left: number, right: number, bottom: number}} Extent */

/**
 * @param {Iterable<Box>} boxes
 * @returns {Extent}
 */
function extentOf(boxes) {
  let left = Infinity;
  let right = 0;
  let bottom = 0;
  for (const box of boxes) {
    left = Math.min(left, box.x + box.dx);
    right = Math.max(right, box.x + box.dx + box.width);
    bottom = Math.max(bottom, box.y + box.dy + box.height);
  }
  return { left, right, bottom };
}

/**
 * Cuts off the room that folding has freed. Only a tidy drawing gets narrower.
 * @param {Drawing} drawing
 * @param {Extent} drawn
 * @param {Extent} shown
 */
function cropDrawing(drawing, drawn, shown) {
  let { width, height } = drawing.full;
  let left = 0;
  if (drawing.isTidy) {
    left = shown.left - drawn.left;
    width += shown.right - drawn.right - left;
  }
  height = height + shown.bottom - drawn.bottom;
  drawing.width = width;
  drawing.height = height;
  drawing.svg.setAttribute("viewBox", `${left} 0 ${width} ${height}`);
}

/**
 * Writes a box's place, edge and fold control to the SVG, if they have changed.
 * @param {TreeNode} node
 * @param {Box} box
 * @param {string} route
 * @param {boolean} isShown
 */
function writeBox(node, box, route, isShown) {
  const { group, number, edge, dx, dy } = box;
  const wanted = [dx, dy, isShown, node.folded, route].join();
  const asDrawn = [0, 0, true, false, box.ownRoute].join();
  if (wanted === (box.written ?? asDrawn)) return;
  box.written = wanted;
  edge?.setAttribute("d", route);
  for (const part of [group, number]) part?.setAttribute("transform", translation(box.x + dx, box.y + dy));
  for (const part of [group, number, edge]) part?.classList.toggle("gone", !isShown);
  group.classList.toggle("folded", node.folded);
  if (!node.children.length) return;
  const descendants = branchOf(node).length - 1;
  one(".fold text", group).textContent = node.folded ? "+" + descendants : "−";
}

/**
 * Returns the edge to a node, between the places that it and its parent have been moved to.
 * @param {Drawing} drawing
 * @param {string} route The edge as btdoc drew it.
 * @param {TreeNode} node
 * @param {TreeNode} parent
 */
function movedRoute(drawing, route, node, parent) {
  const from = drawing.box(parent);
  const to = drawing.box(node);
  const firstChild = drawing.box(parent.children[0]);
  if (drawing.isTidy) return tidyRoute(from, to, firstChild);
  // The points above the first child move with the parent, and the others with the node.
  return route.replace(/(-?[\d.]+) (-?[\d.]+)/g, (_, x, y) => {
    const { dy } = y < firstChild.y ? from : to;
    return `${x} ${Number(y) + dy}`;
  });
}

/**
 * Returns an edge that runs down, across and down again. It crosses at the height where the first child's did.
 * @param {Box} from
 * @param {Box} to
 * @param {Box} firstChild
 */
function tidyRoute(from, to, firstChild) {
  const fromX = centreOf(from);
  const toX = centreOf(to);
  const top = from.y + from.height;
  const [, firstCorner] = firstChild.route.split("Q");
  const acrossY = numbersIn(firstCorner)[1] ?? (top + to.y) / 2;
  const radius = Math.min(EDGE_RADIUS, Math.abs(toX - fromX) / 2, (acrossY - top) / 2);
  const turn = Math.sign(toX - fromX) * radius;
  const down = `M${fromX} ${top}V${acrossY - radius}q0 ${radius} ${turn} ${radius}`;
  const across = `H${toX - turn}q${turn} 0 ${turn} ${radius}`;
  return `${down}${across}V${to.y}`;
}
