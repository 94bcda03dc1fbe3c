// The diagram's viewer: which drawing shows, what is selected and what is folded.

import { Camera, READABLE_SCALE, REVEAL_MARGIN } from "../figure/camera.js";
import { askForFullScreen, setFull, uncoverPage } from "../figure/zoom.js";
import { addressWithoutHash, namedElement, replaceAddress, resolved } from "../page/address.js";
import {
  all, button, closest, fill, focusWithoutScrolling, iconButton, listen, make, makeSVG, one, rectOf,
} from "../page/dom.js";
import { readDrawings } from "../tree/drawing.js";
import { addressOf, ancestorsOf, isNodeHash, readTree } from "../tree/tree.js";
import { Walk } from "../walk/walk.js";
import { addViewerControls, listenToViewer, updateLayoutSwitch } from "./controls.js";
import { describe, markInText } from "./inspector.js";
import { followAddress, setOpen } from "./opening.js";
import { keepInView } from "./sight.js";
import { leaveTrail } from "./trail.js";

/** @import { Child } from "../page/dom.js" */
/** @import { Drawing } from "../tree/drawing.js" */
/** @import { TreeNode } from "../tree/tree.js" */

/** A stage that is narrower than this is a phone's. */
const PHONE_STAGE = 480;

/** @type {Viewer | undefined} The viewer of the page's tree, if it has one. Each edit makes a new one. */
export let pageViewer;

export class Viewer {
  /** @param {HTMLElement} figure */
  constructor(figure) {
    this.figure = figure;
    this.stage = one(".stage", figure);
    /** Every node by id. Those of an inset are added when it is loaded. */
    this.nodes = readTree(null);
    /** The page's own nodes, without those of insets. */
    this.ownNodes = [...this.nodes.values()];
    this.roots = this.ownNodes.filter((node) => !node.parent);
    this.drawings = readDrawings(figure, this.roots);
    this.drawing = [...this.drawings.values()][0];
    /** @type {TreeNode | null} */
    this.selected = null;
    /** @type {((node: TreeNode) => Child) | undefined} Makes the editor's part of the inspector, while editing. */
    this.editControls = undefined;
    /** How far the page was scrolled when the diagram filled the screen. */
    this.pageTop = 0;
    this.inspector = make("section", {
      class: "panel", "aria-label": "Selected node", "aria-live": "polite", hidden: "",
    });
    this.camera = new Camera(this.stage, () => this.drawing);
    this.walk = figure.dataset.source === "behavior" ? new Walk(this) : null;
    this.layouts = make("span", { class: "switch", role: "group", "aria-label": "Layout" },
      button("Tidy", () => this.choose(this.drawings.get("tidy"))),
      button("Compact", () => this.choose(this.compact())));
    addViewerControls(this);
    listenToViewer(this);
    this.open();
  }

  unfoldForPrinting() {
    const folded = [...this.nodes.values()].filter((node) => node.folded);
    /** @param {boolean} fold */
    const setAll = (fold) => {
      for (const node of folded) node.folded = fold;
      this.drawing.arrange();
    };
    setAll(false);
    addEventListener("afterprint", () => setAll(true), { once: true });
  }

  focus() {
    focusWithoutScrolling(this.stage);
  }

  /** The node that the reader is at: the selected one, else the one that a walk-through asks about. */
  current() {
    return this.selected ?? this.walk?.asking ?? null;
  }

  /** @param {TreeNode} node */
  groupOf(node) {
    const drawing = node.within?.drawing ?? this.drawing;
    // A node of an inset has no box until its frame has shown.
    return drawing.boxes.get(node)?.group ?? makeSVG("g", {});
  }

  /** @param {TreeNode} node */
  boundsOf(node) {
    return rectOf(this.groupOf(node));
  }

  /**
   * Whether all of a node can be seen.
   * @param {TreeNode} node
   * @param {number} [slack] How much wider and higher to take the window to be.
   */
  shows(node, slack = 0) {
    const box = this.boundsOf(node);
    const view = this.camera.window();
    const startsInside = box.top >= view.top && box.left >= view.left;
    const endsInside = box.bottom <= view.bottom + slack && box.right <= view.right + slack;
    return startsInside && endsInside;
  }

  /** @param {Drawing | undefined} drawing */
  choose(drawing) {
    this.camera.adjusted = true;
    keepInView(this, () => this.use(drawing));
  }

  /** @param {number} scale */
  zoomTo(scale) {
    const node = this.current();
    const zoom = () => this.camera.zoom(scale);
    if (node && this.shows(node)) keepInView(this, zoom);
    else zoom();
  }

  /** @param {Drawing | undefined} drawing */
  isReadable(drawing) {
    return !!drawing && drawing.full.width * READABLE_SCALE <= this.stage.clientWidth;
  }

  /** The compact drawing that suits the window. */
  compact() {
    const column = this.drawings.get("compact") ?? this.drawings.get("tidy");
    if (this.isReadable(column)) return column;
    return this.drawings.get("narrow") ?? column;
  }

  /** Shows the page's first drawing if it can be read, and else a compact one. */
  open() {
    const [first] = this.drawings.values();
    // A layout that the author has chosen gives way only in a window too narrow even for the compact one.
    const isChosen = "fixed" in this.figure.dataset;
    const keepsChoice = isChosen && this.isReadable(this.drawings.get("compact") ?? first);
    const keepsFirst = keepsChoice || this.isReadable(first);
    this.use(keepsFirst ? first : this.compact());
  }

  /** @param {Drawing | undefined} drawing */
  use(drawing = this.drawing) {
    const { stage, camera } = this;
    this.drawing = drawing;
    if (drawing.svg.parentNode !== stage) stage.replaceChildren(drawing.svg);
    drawing.measure(this.nodes);
    drawing.room = { width: stage.clientWidth, isPhone: stage.clientWidth < PHONE_STAGE };
    drawing.arrange();
    camera.resize(camera.openingScale());
    updateLayoutSwitch(this);
    camera.centreOn(this.groupOf(this.current() ?? this.roots[0]));
    this.walk?.paint();
    this.highlight();
  }

  /** Shows which frames are open now. The diagram goes on fitting, unless the reader has chosen its size. */
  redraw() {
    const { camera } = this;
    this.drawing.arrange();
    camera.resize(camera.adjusted ? camera.scale : camera.openingScale());
    this.walk?.paint();
    this.highlight();
  }

  isTidy() {
    return this.drawing === this.drawings.get("tidy");
  }

  /** @param {boolean} [full] By default, the opposite of now. */
  fillScreen(full = !this.camera.isFull()) {
    if (full === this.camera.isFull()) return;
    if (full) this.pageTop = scrollY;
    keepInView(this, () => {
      setFull(this.figure, full);
      if (!this.camera.adjusted) this.open();
      if (!full) scrollTo(0, this.pageTop);
    });
    askForFullScreen(full);
    this.focus();
  }

  /** @param {TreeNode} node */
  toggleFold(node) {
    if (!node.children.length) return;
    const before = this.boundsOf(node);
    node.folded = !node.folded;
    this.drawing.arrange();
    this.camera.resize();
    this.walk?.paint();
    this.highlight();
    const after = this.boundsOf(node);
    this.camera.pan(after.left - before.left, after.top - before.top);
    const { selected } = this;
    const wayUp = selected ? [selected, ...ancestorsOf(selected)] : [];
    const hidesSelection = node.folded && wayUp.some(({ parent }) => parent === node);
    // Selecting the node again brings the inspector's Collapse or Expand up to date.
    if (selected === node || hidesSelection) this.select(node);
    this.focus();
  }

  /** @param {TreeNode} node */
  reveal(node) {
    const fromTop = [node, ...ancestorsOf(node)].reverse();
    for (const { parent, within } of fromTop) {
      if (parent?.folded) this.toggleFold(parent);
      if (within && !within.host.isOpen) setOpen(this, within.host, true);
    }
    this.camera.reveal(this.groupOf(node), REVEAL_MARGIN);
  }

  /** @param {TreeNode | null} node */
  select(node) {
    if (node) replaceAddress(addressOf(node));
    else if (isNodeHash(location.hash)) replaceAddress(addressWithoutHash());
    this.selected = node;
    this.highlight();
    markInText(node);
    this.inspector.hidden = !node;
    this.inspector.replaceChildren();
    if (!node) return;
    const close = iconButton("close icon-close", "Close", () => this.deselect());
    const description = describe(this, node);
    fill(this.inspector, {}, [close, ...description, this.editControls?.(node)]);
    this.reveal(node);
  }

  deselect() {
    this.select(null);
    this.focus();
  }

  highlight() {
    for (const old of all(".selected, .lit", this.drawing.svg)) old.classList.remove("selected", "lit");
    if (!this.selected) return;
    const { item, within } = this.selected;
    this.groupOf(this.selected).classList.add("selected");
    const jumpsTo = this.nodes.get((within?.prefix ?? "") + item.dataset.jump);
    if (jumpsTo) this.groupOf(jumpsTo).classList.add("lit");
  }

  /**
   * Makes both Back and the next page's trail return to the node.
   * @param {TreeNode} node
   */
  prepareToLeave(node) {
    if (node !== this.selected) this.select(node);
    replaceAddress(addressOf(node));
    const target = resolved(node.item.dataset.href ?? "");
    if (target) leaveTrail(node, target);
  }

  /** @param {Event} event */
  nodeAt(event) {
    return this.nodes.get(closest(event, "[data-id]")?.dataset.id ?? "") ?? null;
  }

  /** @param {TreeNode} node */
  siblings(node) {
    return node.parent?.children ?? node.within?.roots ?? this.roots;
  }
}

export function startViewer() {
  uncoverPage(); // an edit may have taken a full figure away
  const [figure] = all(".diagram");
  pageViewer = figure && new Viewer(figure);
}

/** Lets the viewer follow full screen, printing and the address. */
export function watchBrowserForViewer() {
  listen(document, "fullscreenchange", () => {
    if (!document.fullscreenElement) pageViewer?.fillScreen(false);
  });
  addEventListener("beforeprint", () => pageViewer?.unfoldForPrinting());
  addEventListener("popstate", () => {
    // Nodes have no anchors, so what the address names lies under the diagram.
    const target = namedElement();
    if (!target || !pageViewer?.camera.isFull()) return;
    pageViewer.fillScreen(false);
    target.scrollIntoView();
  });
  // Both are needed. A link to the current address fires only popstate, and after Back only hashchange
  // comes late enough to follow the browser's own scrolling.
  for (const type of ["popstate", "hashchange"]) {
    addEventListener(type, () => pageViewer && followAddress(pageViewer));
  }
}
