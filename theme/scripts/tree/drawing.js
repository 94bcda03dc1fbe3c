// One drawing of the tree, which closes up when branches are folded and makes room for frames. The layouts
// come from btdoc; pack.js says how far each box moves, and this redraws it there.

import { all, makeSVG, one } from "../page/dom.js";
import { frameRoute, isStacked, movedRoute } from "./edges.js";
import { addOpeningTab, FRAME_OVERHANG, placeFrame } from "./frame.js";
import { extentOf, numbersIn, translation } from "./geometry.js";
import { canOpen } from "./inset.js";
import { packSideways, packUpwards, widenColumns } from "./pack.js";
import { branchOf } from "./tree.js";

/** @import { Room } from "./frame.js" */
/** @import { Area, Extent } from "./geometry.js" */
/** @import { TreeNode } from "./tree.js" */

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
 * @property {Area | null} [frame] Where its inset stands, while that shows.
 * @property {string} [painted] Its state in a walk-through, as last shown.
 * @property {string} [written] How it was last written to the SVG, so that it need not be written again.
 */

/** How far below its node's outline the middle of a fold control is. */
const FOLD_CONTROL_DROP = 3;

export class Drawing {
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
    this.isMeasured = false;
    /** @type {Room} */
    this.room = { width, isPhone: false };
  }

  /**
   * Reads the boxes, and gives them their tabs. The SVG must be in the page.
   * @param {Map<string, TreeNode>} nodes
   */
  measure(nodes) {
    const { svg, boxes } = this;
    if (this.isMeasured) return;
    this.isMeasured = true;
    const groups = partsByNode(svg, "id");
    const numbers = partsByNode(svg, "number");
    const edges = partsByNode(svg, "to");
    for (const [id, node] of nodes) {
      const group = groups.get(id);
      if (group) boxes.set(node, readBox(group, numbers.get(id), edges.get(id)));
    }
    for (const [node, box] of boxes) {
      if (node.children.length) addFoldControl(box, this.box(node.children[0]));
      if (canOpen(node)) addOpeningTab(box, node.children.length > 0 && !isStacked(this.box(node.children[0])));
    }
    // Screen readers and the Tab key use the list instead.
    svg.setAttribute("aria-hidden", "true");
    for (const link of all("a", svg)) link.tabIndex = -1;
  }

  /** @param {TreeNode} node */
  box(node) {
    return /** @type {Box} */ (this.boxes.get(node));
  }

  /** Hides what is folded, makes room for the frames that are open, and moves the rest together. */
  arrange() {
    const { boxes } = this;
    if (!boxes.size) return;
    for (const box of boxes.values()) {
      box.dx = 0;
      box.dy = 0;
    }
    const drawn = extentOf(boxes.values());

    /** @type {Set<Box>} */
    const shown = new Set();
    for (const [node, box] of boxes) {
      const { parent, inset } = node;
      const isShown = !parent || (!parent.folded && shown.has(this.box(parent)));
      if (isShown) shown.add(box);
      box.frame = isShown && node.isOpen && inset ? placeFrame(this, node, inset) : null;
    }
    const frames = [...shown].flatMap((box) => box.frame ?? []);
    const hasMoved = frames.length > 0 || [...boxes.keys()].some((node) => node.folded);
    if (hasMoved && this.isTidy) packSideways(this, this.roots);
    else if (hasMoved) packUpwards(this, this.roots, 0, 0);
    if (frames.length && !this.isTidy) widenColumns(this, this.roots);

    for (const [node, box] of boxes) {
      // The way that a walk-through has taken is lit all along, where siblings share it too.
      const isLit = box.group.dataset.state === "running";
      let route = isLit ? box.route : box.ownRoute;
      if (node.parent && shown.has(box) && hasMoved) route = movedRoute(this, node, node.parent, isLit);
      writeBox(node, box, route, shown.has(box));
      if (box.frame) node.inset?.frame.show(this, box.frame, frameRoute(this, node, box.frame));
      else node.inset?.frame.hide();
    }
    const framesRoom = this.room.isPhone ? frames.map(withoutOverhang) : frames;
    cropDrawing(this, drawn, extentOf([...shown, ...framesRoom]));
  }

  /**
   * Returns this drawing and those that show in its frames.
   * @returns {Drawing[]}
   */
  withInsets() {
    const framed = [...this.boxes.keys()].filter((node) => this.box(node).frame);
    return [this, ...framed.flatMap(({ inset }) => inset?.drawing.withInsets() ?? [])];
  }
}

/**
 * @param {Area} frame
 * @returns {Area}
 */
function withoutOverhang(frame) {
  return { ...frame, x: frame.x + FRAME_OVERHANG, width: frame.width - 2 * FRAME_OVERHANG };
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

/**
 * Cuts off the room that folding has freed, and adds what frames need. Only a tidy drawing gets narrower.
 * @param {Drawing} drawing
 * @param {Extent} drawn
 * @param {Extent} shown
 */
function cropDrawing(drawing, drawn, shown) {
  let left = shown.left - drawn.left;
  let right = shown.right - drawn.right;
  if (!drawing.isTidy) {
    left = Math.min(0, left);
    right = Math.max(0, right);
  }
  const width = drawing.full.width + right - left;
  const height = drawing.full.height + shown.bottom - drawn.bottom;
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
  const wanted = [dx, dy, isShown, node.folded, node.isOpen, route].join();
  const asDrawn = [0, 0, true, false, false, box.ownRoute].join();
  if (wanted === (box.written ?? asDrawn)) return;
  box.written = wanted;
  edge?.setAttribute("d", route);
  for (const part of [group, number]) part?.setAttribute("transform", translation(box.x + dx, box.y + dy));
  for (const part of [group, number, edge]) part?.classList.toggle("gone", !isShown);
  group.classList.toggle("folded", node.folded);
  group.classList.toggle("open", node.isOpen);
  if (!node.children.length) return;
  const descendants = branchOf(node).length - 1;
  one(".fold text", group).textContent = node.folded ? "+" + descendants : "−";
}

/**
 * Returns a figure's drawings by name. The first is in the page, and the others are in templates.
 * @param {HTMLElement} figure
 * @param {TreeNode[]} roots
 */
export function readDrawings(figure, roots) {
  /** @type {Map<string, Drawing>} */
  const drawings = new Map();
  for (const holder of all("[data-drawing]", figure)) {
    const content = holder instanceof HTMLTemplateElement ? holder.content : holder;
    const svg = /** @type {SVGSVGElement} */ (content.firstElementChild);
    drawings.set(holder.dataset.drawing ?? "", new Drawing(svg, roots));
  }
  return drawings;
}
