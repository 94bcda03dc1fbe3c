// One drawing of the tree, which closes up when branches are folded. The
// layouts come from btdoc; this only takes out the room that hidden nodes had.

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
 * @property {string} [placed] What place last made of it, so that it need not be written again.
 */

/** @param {string | null | undefined} text */
const numbersIn = (text) => (text?.match(/-?[\d.]+/g) ?? []).map(Number);

class Drawing {
  /**
   * @param {SVGSVGElement} svg
   * @param {TreeNode[]} roots
   */
  constructor(svg, roots) {
    this.svg = svg;
    this.roots = roots;
    this.isTidy = svg.dataset.layout === "tidy";
    this.width = this.fullWidth = svg.viewBox.baseVal.width;
    this.height = this.fullHeight = svg.viewBox.baseVal.height;
    /** @type {Map<TreeNode, Box>} */
    this.boxes = new Map();
  }

  /**
   * Reads the boxes, and gives each parent its fold control. The SVG must be in the page.
   * @param {Map<string, TreeNode>} nodes
   */
  measure(nodes) {
    if (this.boxes.size) return;
    const by = (/** @type {string} */ name) => new Map(all(`[data-${name}]`, this.svg).map((part) => [part.dataset[name], part]));
    const [groups, numbers, edges] = ["id", "number", "to"].map(by);
    for (const [id, node] of nodes) {
      const group = /** @type {SVGGraphicsElement} */ (/** @type {unknown} */ (groups.get(id)));
      const outline = /** @type {SVGGraphicsElement} */ (group.querySelector(".shape")).getBBox();
      const [x, y] = numbersIn(group.getAttribute("transform"));
      const edge = edges.get(id);
      const ownRoute = edge?.getAttribute("d") ?? "";
      const route = edge?.dataset.trunk ? edge.dataset.trunk + "L" + ownRoute.slice(1) : ownRoute;
      this.boxes.set(node, { group, number: numbers.get(id), edge, route, ownRoute, x, y, width: outline.width + 2 * outline.x, height: outline.height, dx: 0, dy: 0 });
    }
    for (const [node, box] of this.boxes) {
      if (!node.children.length) continue;
      const x = numbersIn(this.box(node.children[0]).route)[0] - box.x;
      box.group.append(makeSVG("g", { class: "fold", transform: `translate(${x} ${box.height + 3})` },
        makeSVG("rect", { class: "ring", x: "-15", y: "-8", width: "30", height: "16", rx: "8" }),
        makeSVG("text", { class: "digit", y: "3.5", "text-anchor": "middle" }, "−")));
    }
    // Screen readers and the Tab key use the list instead.
    this.svg.setAttribute("aria-hidden", "true");
    for (const link of all("a", this.svg)) link.tabIndex = -1;
  }

  /** @param {TreeNode} node */
  box(node) {
    return /** @type {Box} */ (this.boxes.get(node));
  }

  /** Hides what is folded, and moves the rest together. */
  arrange() {
    let anyFolded = false;
    for (const [node, box] of this.boxes) {
      box.dx = box.dy = 0;
      anyFolded ||= node.folded;
    }
    if (anyFolded && this.isTidy) this.packSideways();
    else if (anyFolded) this.packUpwards(this.roots, 0, 0);
    const whole = { left: Infinity, right: 0, bottom: 0 };
    const shown = { ...whole };
    const gone = new Set();
    for (const [node, box] of this.boxes) {
      const hidden = !!node.parent && (node.parent.folded || gone.has(node.parent));
      if (hidden) gone.add(node);
      this.place(node, hidden, anyFolded);
      for (const [bounds, dx, dy] of /** @type {const} */ ([[whole, 0, 0], [shown, box.dx, box.dy]]).slice(0, hidden ? 1 : 2)) {
        bounds.left = Math.min(bounds.left, box.x + dx);
        bounds.right = Math.max(bounds.right, box.x + dx + box.width);
        bounds.bottom = Math.max(bounds.bottom, box.y + dy + box.height);
      }
    }
    const left = this.isTidy ? shown.left - whole.left : 0;
    this.width = this.fullWidth + (this.isTidy ? shown.right - whole.right - left : 0);
    this.height = this.fullHeight + shown.bottom - whole.bottom;
    this.svg.setAttribute("viewBox", `${left} 0 ${this.width} ${this.height}`);
  }

  /**
   * @param {TreeNode} node
   * @param {boolean} hidden
   * @param {boolean} moved
   */
  place(node, hidden, moved) {
    const box = this.box(node);
    const own = box.group.dataset.state === "running" ? box.route : box.ownRoute;
    const route = node.parent && moved && !hidden ? this.reroute(own, node, node.parent) : own;
    const placed = [box.dx, box.dy, hidden, node.folded, route].join();
    if (placed === (box.placed ?? [0, 0, false, false, box.ownRoute].join())) return;
    box.placed = placed;
    box.edge?.setAttribute("d", route);
    for (const part of [box.group, box.number]) part?.setAttribute("transform", `translate(${box.x + box.dx} ${box.y + box.dy})`);
    for (const part of [box.group, box.number, box.edge]) part?.classList.toggle("gone", hidden);
    box.group.classList.toggle("folded", node.folded);
    if (node.children.length) one(".fold text", box.group).textContent = node.folded ? "+" + (branchOf(node).length - 1) : "−";
  }

  /**
   * @param {string} route
   * @param {TreeNode} node
   * @param {TreeNode} parent
   */
  reroute(route, node, parent) {
    const [box, above, first] = [node, parent, parent.children[0]].map((n) => this.box(n));
    if (!this.isTidy) {
      return route.replace(/(-?[\d.]+) (-?[\d.]+)/g, (_, x, y) => `${x} ${Number(y) + (y < first.y ? above.dy : box.dy)}`);
    }
    const [from, to] = [above, box].map((b) => b.x + b.dx + b.width / 2);
    const top = above.y + above.height;
    const bus = numbersIn(first.route.split("Q")[1])[1] ?? (top + box.y) / 2;
    const radius = Math.min(EDGE_RADIUS, Math.abs(to - from) / 2, (bus - top) / 2);
    const turn = Math.sign(to - from) * radius;
    return `M${from} ${top}V${bus - radius}q0 ${radius} ${turn} ${radius}H${to - turn}q${turn} 0 ${turn} ${radius}V${box.y}`;
  }

  /** Takes out each strip that no shown node stands in. That is safe even where pins have made the levels uneven. */
  closeStrips() {
    /** @type {(node: TreeNode) => Box[]} */
    const shown = (node) => [this.box(node), ...shownChildren(node).flatMap(shown)];
    let [right, closed] = [Infinity, 0];
    for (const box of this.roots.flatMap(shown).sort((a, b) => a.x - b.x)) {
      closed += Math.max(0, box.x - right - SIBLING_GAP);
      box.dx = -closed;
      right = box.x + box.width;
    }
  }

  /** Packs subtrees level by level. */
  packSideways() {
    /** @type {Map<number, number>} */
    const levels = new Map([...this.boxes].map(([node, box]) => [node.id.split(".").length, box.y]));
    if ([...this.boxes].some(([node, box]) => levels.get(node.id.split(".").length) !== box.y)) {
      this.closeStrips();
      return;
    }
    /** @type {(node: TreeNode) => number} */
    const centre = (node) => this.box(node).x + this.box(node).dx + this.box(node).width / 2;
    /**
     * @param {TreeNode[]} row
     * @returns {number[][]} The left and right side at each level.
     */
    const pack = (row) => {
      /** @type {number[][]} */
      const sides = [];
      for (const node of row) {
        const box = this.box(node);
        const children = shownChildren(node);
        const own = pack(children);
        if (children.length) box.dx = (centre(children[0]) + centre(children[children.length - 1])) / 2 - centre(node);
        own.unshift([box.x + box.dx, box.x + box.dx + box.width]);
        const shift = sides.length ? Math.max(...own.slice(0, sides.length).map(([left], i) => sides[i][1] + SIBLING_GAP - left)) : 0;
        for (const moved of branchOf(node)) this.box(moved).dx += shift;
        own.forEach(([left, right], i) => (sides[i] = [sides[i]?.[0] ?? left + shift, right + shift]));
      }
      return sides;
    };
    pack(this.roots);
  }

  /**
   * Lifts each line of a row by the height that the lines above it have lost.
   * @param {TreeNode[]} row
   * @param {number} was The bottom of all that is above, as drawn.
   * @param {number} now The same, after folding.
   * @returns {[number, number]} Both again, with the row.
   */
  packUpwards(row, was, now) {
    let lineTop = NaN;
    let lift = 0;
    for (const node of row) {
      const box = this.box(node);
      if (box.y !== lineTop) [lineTop, lift] = [box.y, now - was];
      box.dy = lift;
      const bottom = box.y + box.height;
      const [below, belowNow] = this.packUpwards(node.children, bottom, bottom + lift);
      was = Math.max(was, below);
      now = Math.max(now, node.folded ? bottom + lift : belowNow);
    }
    return [was, now];
  }
}
