// The viewer of a flowchart or the map. The style sheet chooses which of a figure's drawings shows.

import { Camera, REVEAL_MARGIN } from "../figure/camera.js";
import { saveInstead, standaloneSVG } from "../figure/download.js";
import { askForFullScreen, setFull, ZOOM_KEYS, zoomButtons } from "../figure/zoom.js";
import { namedElement } from "../page/address.js";
import {
  all, closest, fill, focusWithoutScrolling, isShortcut, listen, make, one, onEscape, rectOf,
} from "../page/dom.js";

/** @import { Picture } from "../figure/camera.js" */

/** @type {GraphViewer[]} */
export let graphViewers = [];

/** @param {Element} element */
export function isDisplayed(element) {
  return rectOf(element).width > 0;
}

/**
 * Returns the middle one of the nodes in a drawing's first row.
 * @param {SVGSVGElement} svg
 */
function topNode(svg) {
  const nodes = all("[data-id]", svg);
  const rowBottom = Math.min(...nodes.map((node) => rectOf(node).bottom));
  const row = nodes.filter((node) => rectOf(node).top <= rowBottom).sort((a, b) => rectOf(a).left - rectOf(b).left);
  return row[Math.floor(row.length / 2)];
}

export class GraphViewer {
  /** @param {HTMLElement} figure */
  constructor(figure) {
    this.figure = figure;
    const name = one(".name b", figure).textContent ?? "";
    this.stage = fill(one(".stage", figure), { role: "group", "aria-label": name }, []);
    this.panels = make("div", { class: "panels" });
    this.camera = new Camera(this.stage, () => this.picture());
    /** How far the page was scrolled when the figure filled the screen. */
    this.pageTop = 0;
    /** @type {{room?: number, svg?: SVGSVGElement}} The width and the drawing that the camera was last set for. */
    this.shown = {};
    this.stage.after(this.panels);
    one(".name", figure).after(make("span", { class: "tools" }, zoomButtons(this)));
    listenToGraph(this);
    offerGraphDownloads(this);
    this.refit();
  }

  /** @returns {Picture} */
  picture() {
    const drawings = /** @type {SVGSVGElement[]} */ ([...this.stage.children]);
    const svg = drawings.find(isDisplayed) ?? drawings[0];
    const { width, height } = svg.viewBox.baseVal;
    return { svg, width, height };
  }

  /** Follows a new width or another drawing. One that is too wide starts at its selected node, or else at its top. */
  refit() {
    const { camera, shown } = this;
    const { svg } = this.picture();
    const room = this.figure.clientWidth;
    const isSameDrawing = svg === shown.svg;
    const keepsScale = room === shown.room || camera.adjusted;
    if (isSameDrawing && keepsScale) return;
    this.shown = { room, svg };
    camera.resize(camera.adjusted ? camera.scale : camera.openingScale());
    const fitsWithoutMargins = svg.getBBox().width * camera.scale <= room;
    camera.centreOn(fitsWithoutMargins ? svg : all(".selected", svg)[0] ?? topNode(svg));
  }

  /** @param {number} scale */
  zoomTo(scale) {
    this.camera.zoom(scale);
  }

  /** @param {boolean} [full] By default, the opposite of now. */
  fillScreen(full = !this.camera.isFull()) {
    if (full === this.camera.isFull()) return;
    if (full) this.pageTop = scrollY;
    setFull(this.figure, full);
    this.refit();
    if (!full) scrollTo(0, this.pageTop);
    askForFullScreen(full);
    focusWithoutScrolling(this.stage);
  }
}

/** @param {GraphViewer} viewer */
function listenToGraph(viewer) {
  const { figure, stage, camera } = viewer;
  // The caption is as wide as the figure, and a zoom does not change its height.
  new ResizeObserver(() => viewer.refit()).observe(one("figcaption", figure));
  listen(figure, "change", () => viewer.refit());
  onEscape(figure, () => viewer.fillScreen(false));
  listen(one("figcaption", figure), "click", (event) => {
    const leadsIntoText = closest(event, "a:not([download])");
    if (leadsIntoText) viewer.fillScreen(false);
  });
  listen(stage, "keydown", (event) => {
    if (isShortcut(event) || !ZOOM_KEYS[event.key]) return;
    event.preventDefault();
    ZOOM_KEYS[event.key](viewer);
  });
  // A browser leaves a link where it is if any of it is in the window, even under the panel.
  listen(stage, "focusin", (event) => {
    const node = closest(event, "a:focus-visible")?.closest("[data-id]");
    if (node) camera.reveal(node, REVEAL_MARGIN);
  });
}

export function startGraphViewers() {
  graphViewers = all("figure.graph:not(.applies)").map((figure) => new GraphViewer(figure));
}

/** @param {GraphViewer} viewer */
function offerGraphDownloads(viewer) {
  /** @type {Map<string, string>} */
  const targets = new Map(Object.entries(JSON.parse(viewer.figure.dataset.targets ?? "{}")));
  for (const link of all("figcaption [download]", viewer.figure)) {
    listen(link, "click", (click) => {
      const { text } = link.dataset;
      const content = text ? JSON.parse(text) : standaloneSVG(viewer.picture(), link, (id) => targets.get(id));
      saveInstead(click, link, content);
    });
  }
}

/** Ends full screen when the browser does, or when a link leads to something that the figure covers. */
export function watchFullScreenForGraphs() {
  listen(document, "fullscreenchange", () => {
    if (document.fullscreenElement) return;
    for (const viewer of graphViewers) viewer.fillScreen(false);
  });
  addEventListener("popstate", () => {
    const viewer = graphViewers.find(({ camera }) => camera.isFull());
    const target = namedElement();
    if (!viewer || !location.hash || viewer.figure.contains(target)) return;
    viewer.fillScreen(false);
    target?.scrollIntoView();
  });
}
