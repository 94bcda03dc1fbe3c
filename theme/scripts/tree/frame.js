// The frame around an opened Delegate's inset, and the tab that opens it.

import { make, makeSVG } from "../page/dom.js";
import { extentOf, translation } from "./geometry.js";
import { shownChildren } from "./tree.js";

/** @import { Box, Drawing } from "./drawing.js" */
/** @import { Area } from "./geometry.js" */
/** @import { Inset } from "./inset.js" */
/** @import { TreeNode } from "./tree.js" */

/** @typedef {{width: number, isPhone: boolean}} Room What a drawing and its frames should fit into. */

const FRAME_RADIUS = 10;
const FRAME_HEADER = 32;
const FRAME_BASELINE = 20.5;
const FRAME_PADDING = 12;
const LEAST_FRAME_WIDTH = 248;
/** The room between a Delegate and its frame, and the room that a frame keeps beneath it in a stack. */
const FRAME_DROP = 24;
export const FRAME_FOOT = 8;
/** How far a frame on a phone reaches into the margin of the drawing that holds it. */
export const FRAME_OVERHANG = 8;
/** A line that passes behind a frame stops this far short of it, so that it does not seem to lead there. */
const PASSING_GAP = 6;
/** Both margins of a drawing, together. */
const DRAWING_MARGINS = 48;
/** How far the tab stands from the middle, where a fold control is there. */
const TAB_OFFSET = 36;
const TAB_DROP = 1;

const FRAME_TITLE_FONT = "bold 13px Arial, 'Liberation Sans', sans-serif";
const FRAME_PATH_FONT = "11px Arial, 'Liberation Sans', sans-serif";

/**
 * Gives a Delegate the tab that opens and closes it.
 * @param {Box} box
 * @param {boolean} middleIsTaken
 */
export function addOpeningTab(box, middleIsTaken) {
  const x = box.width / 2 - (middleIsTaken ? TAB_OFFSET : 0);
  box.group.append(makeSVG("g", { class: "opener", transform: translation(x, box.height + TAB_DROP) },
    makeSVG("title", {}, "Open or close its diagram here"),
    makeSVG("rect", { class: "reach", x: "-22", y: "-10", width: "44", height: "24" }),
    makeSVG("rect", { class: "ring", x: "-14", y: "-7", width: "28", height: "14", rx: "7" }),
    makeSVG("path", { class: "glyph", d: "M-3.5 -1.75L0 1.75L3.5 -1.75" })));
}

/**
 * Whether a node of a compact drawing has another column beside it.
 * @param {Drawing} drawing
 * @param {TreeNode} node
 * @returns {boolean}
 */
function standsInColumn(drawing, node) {
  const { y } = drawing.box(node);
  const row = node.parent?.children ?? drawing.roots;
  if (row.some((other) => other !== node && drawing.box(other).y === y)) return true;
  return !!node.parent && standsInColumn(drawing, node.parent);
}

/**
 * Arranges an open node's inset, and returns where its frame stands before anything is moved.
 * @param {Drawing} drawing
 * @param {TreeNode} node
 * @param {Inset} inset
 * @returns {Area}
 */
export function placeFrame(drawing, node, inset) {
  const box = drawing.box(node);
  const [firstChild] = shownChildren(node).map((child) => drawing.box(child));
  const { room, isTidy } = drawing;
  const isInColumn = !isTidy && standsInColumn(drawing, node);
  // In a stack, the frame stays clear of the line that leads to the node's own children.
  const left = Math.max(box.x, firstChild?.x ?? 0);
  const widthLeft = room.width - DRAWING_MARGINS - (isTidy ? 0 : left);
  inset.arrange({ ...room, width: isInColumn ? 0 : widthLeft });

  const width = Math.max(inset.drawing.width, LEAST_FRAME_WIDTH, box.x + box.width - left);
  const height = FRAME_HEADER + inset.drawing.height;
  const area = { x: left, y: box.y + box.height + FRAME_DROP, width, height, dx: 0, dy: 0 };
  if (isTidy) {
    area.x = box.x + (box.width - width) / 2;
    area.y = firstChild?.y ?? levelBottom(drawing, box) + FRAME_DROP + FRAME_FOOT;
  } else if (room.isPhone && !isInColumn) {
    // A phone has no room for an indent, so there the frame lies over the lines on its left.
    const drawn = extentOf(drawing.boxes.values());
    area.width = Math.max(width, drawing.full.width);
    area.x = (drawn.left + drawn.right - area.width) / 2;
  }
  return area;
}

/**
 * Returns the bottom of the tallest node on a box's level.
 * @param {Drawing} drawing
 * @param {Box} box
 */
function levelBottom(drawing, box) {
  const level = [...drawing.boxes.values()].filter((other) => other.y === box.y);
  return Math.max(...level.map((other) => other.y + other.height));
}

/** @type {CanvasRenderingContext2D | null} */
let textRuler = null;

/**
 * @param {string} text
 * @param {string} font
 */
function textWidth(text, font) {
  textRuler ??= /** @type {CanvasRenderingContext2D} */ (make("canvas").getContext("2d"));
  textRuler.font = font;
  return textRuler.measureText(text).width;
}

/**
 * Returns a frame's title and path, each cut to fit. A title loses its end, and a path its first folders.
 * @param {Inset} inset
 * @param {number} width
 */
function fittedHeading({ title, path }, width) {
  const mostLetters = Math.ceil(width / 2);
  const letters = [...title].slice(0, mostLetters);
  while (letters.length && textWidth(title, FRAME_TITLE_FONT) > width) {
    letters.pop();
    title = letters.join("").trimEnd() + "…";
  }
  const pathWidth = width - textWidth(title, FRAME_TITLE_FONT) - FRAME_PADDING;
  const segments = path.split("/");
  const endings = segments.map((_, index) => (index ? "…/" : "") + segments.slice(index).join("/"));
  const fitting = endings.find((ending) => textWidth(ending, FRAME_PATH_FONT) <= pathWidth);
  return [title, fitting ?? ""];
}

export class Frame {
  /** @param {Inset} inset */
  constructor(inset) {
    this.inset = inset;
    this.edge = makeSVG("path", { class: "edge" });
    // A role's colours reach everything within, so the inset's drawing stands beside the card and not in it.
    this.card = makeSVG("g", { class: "teal", "data-host": inset.host.id });
    this.group = makeSVG("g", { class: "inset" }, this.card);
    /** The size for which the card was last drawn. */
    this.size = "";
  }

  hide() {
    this.edge.remove();
    this.group.remove();
  }

  /**
   * @param {Drawing} outer The drawing that holds the Delegate.
   * @param {Area} area
   * @param {string} route The edge from the Delegate.
   */
  show(outer, area, route) {
    const { group, edge, card } = this;
    const { svg, width, height } = this.inset.drawing;
    const layer = /** @type {Element} */ (outer.svg.firstElementChild);
    if (group.parentNode !== layer) {
      layer.prepend(edge);
      layer.append(group);
    }
    if (svg.parentNode !== group) group.replaceChildren(card, svg);
    edge.setAttribute("d", route);
    group.setAttribute("transform", translation(area.x + area.dx, area.y + area.dy));
    const place = { x: (area.width - width) / 2, y: FRAME_HEADER, width, height };
    for (const [name, value] of Object.entries(place)) svg.setAttribute(name, String(value));
    const host = outer.box(this.inset.host);
    const liesOverLines = !outer.isTidy && area.x < host.x;
    const coveredWidth = liesOverLines ? host.x + host.width / 2 - PASSING_GAP - area.x : 0;
    const size = [area.width, area.height, coveredWidth].join();
    if (size !== this.size) card.replaceChildren(passingGap(coveredWidth, area), ...cardParts(this.inset, area));
    this.size = size;
  }
}

/**
 * @param {number} width How much of the frame lies over other nodes' lines.
 * @param {Area} area
 */
function passingGap(width, { height }) {
  return makeSVG("path", { class: "paper", d: `M0 ${-PASSING_GAP}h${width}V${height + PASSING_GAP}H0Z` });
}

/**
 * Returns a frame's outline and header. They are painted with the diagram's own inks, so that a download has them too.
 * @param {Inset} inset
 * @param {Area} area
 */
function cardParts(inset, { width, height }) {
  const radius = FRAME_RADIUS;
  const header = `M0 ${FRAME_HEADER}V${radius}Q0 0 ${radius} 0` +
    `H${width - radius}Q${width} 0 ${width} ${radius}V${FRAME_HEADER}Z`;
  const body = `M0 ${FRAME_HEADER}V${height - radius}Q0 ${height} ${radius} ${height}` +
    `H${width - radius}Q${width} ${height} ${width} ${height - radius}V${FRAME_HEADER}`;
  const closerWidth = FRAME_HEADER;
  const [title, path] = fittedHeading(inset, width - FRAME_PADDING - closerWidth);
  const y = String(FRAME_BASELINE);
  const pathStart = FRAME_PADDING + textWidth(title, FRAME_TITLE_FONT) + FRAME_PADDING;
  const link = makeSVG("a", { href: inset.host.item.dataset.href ?? "", tabindex: "-1" },
    makeSVG("title", {}, "Go to " + inset.path),
    makeSVG("text", { class: "aside", x: String(FRAME_PADDING), y, style: "font:" + FRAME_TITLE_FONT }, title),
    makeSVG("text", { class: "old", x: String(pathStart), y, style: "font:" + FRAME_PATH_FONT }, path));
  const closer = makeSVG("g", { class: "closer", transform: translation(width - closerWidth / 2, FRAME_HEADER / 2) },
    makeSVG("title", {}, "Close"),
    makeSVG("rect", { class: "reach", x: "-13", y: "-13", width: "26", height: "26", rx: "6" }),
    makeSVG("path", { class: "glyph", d: "M-3.5 -3.5L3.5 3.5M3.5 -3.5L-3.5 3.5" }));
  return [makeSVG("path", { class: "ring", d: body }), makeSVG("path", { class: "shape", d: header }), link, closer];
}
