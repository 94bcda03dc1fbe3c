// The map: selecting a file lights what calls it and what it calls, and lists them in a panel.

import { decodeSafely, pageOf, replaceAddress } from "../page/address.js";
import {
  all, closest, fill, focusWithoutScrolling, iconButton, listen, make, one, opensElsewhere, rectOf,
} from "../page/dom.js";
import { graphViewers, isDisplayed } from "./graph.js";

/** @import { GraphViewer } from "./graph.js" */

const FILE_ANCHOR = "file:";
/** The room that is left around the selected file and those that it calls. A phone has little to spare. */
const SELECTION_MARGIN = 10;

/**
 * @param {HTMLElement} figure
 * @param {string | null} path
 */
function lightFile(figure, path) {
  for (const old of all(".selected, .linked", figure)) old.classList.remove("selected", "linked");
  for (const svg of all(".stage > svg", figure)) {
    const edges = all("[data-from]", svg).filter(({ dataset }) => dataset.from === path || dataset.to === path);
    const neighbours = new Set(edges.flatMap(({ dataset }) => [dataset.from, dataset.to]));
    for (const edge of edges) edge.classList.add("linked");
    for (const node of all("[data-id]", svg)) {
      if (node.dataset.id === path) node.classList.add("selected");
      else if (neighbours.has(node.dataset.id)) node.classList.add("linked");
    }
  }
}

/**
 * Returns the selected file's node in the drawing that shows, if it has one.
 * @param {GraphViewer} viewer
 * @returns {HTMLElement | undefined}
 */
function selectedNode(viewer) {
  return all(".selected", viewer.picture().svg)[0];
}

/**
 * Brings the selected file out from under the panel, with as much of what it calls as there is room for.
 * @param {GraphViewer} viewer
 */
function revealSelection(viewer) {
  const selected = selectedNode(viewer);
  if (!selected) return;
  const { svg } = viewer.picture();
  const edges = all(".linked[data-from]", svg).filter(({ dataset }) => dataset.from === selected.dataset.id);
  const calledPaths = new Set(edges.map(({ dataset }) => dataset.to));
  const called = all("[data-id]", svg).filter(({ dataset }) => calledPaths.has(dataset.id));
  const { x, y } = rectOf(selected);
  const distanceTo = (/** @type {Element} */ node) => Math.hypot(rectOf(node).x - x, rectOf(node).y - y);
  // What is revealed later wins, so the furthest comes first.
  called.sort((a, b) => distanceTo(b) - distanceTo(a));
  for (const node of [...called, selected]) viewer.camera.reveal(node, SELECTION_MARGIN);
}

/**
 * @param {GraphViewer} viewer
 * @param {string | null} path
 */
function selectFile(viewer, path) {
  lightFile(viewer.figure, path);
  viewer.panels.replaceChildren();
  const item = document.getElementById(FILE_ANCHOR + path);
  replaceAddress(pageOf(location.href) + (item ? "#" + FILE_ANCHOR + encodeURI(path ?? "") : ""));
  if (!item) return;
  const close = iconButton("close icon-close", "Close", () => deselectFile(viewer));
  const panel = make("section", { class: "panel map-files", "aria-label": "Selected file", "aria-live": "polite" });
  viewer.panels.append(fill(panel, {}, [close, ...item.cloneNode(true).childNodes]));
  revealSelection(viewer);
}

/**
 * Closes the panel. If the focus was there, it returns to the file's node.
 * @param {GraphViewer} viewer
 */
function deselectFile(viewer) {
  const node = selectedNode(viewer);
  const losesFocus = viewer.panels.contains(document.activeElement);
  selectFile(viewer, null);
  if (losesFocus) focusWithoutScrolling(node ? one("a", node) : viewer.stage);
}

/** @param {GraphViewer} viewer */
function selectFileFromAddress(viewer) {
  const { figure } = viewer;
  const isNamed = (/** @type {HTMLElement} */ node) =>
    decodeSafely(location.hash) === "#" + FILE_ANCHOR + node.dataset.id;
  const nodes = all("[data-id]", figure).filter(isNamed);
  if (!nodes.length) return;
  // The browser has opened the list of files, to reach the anchor in it.
  one("details", figure).removeAttribute("open");
  // A file that is only mentioned is drawn once the box for mentions is ticked.
  if (!nodes.some(isDisplayed)) one("input", figure).click();
  nodes.find(isDisplayed)?.scrollIntoView({ block: "center", inline: "center" });
  selectFile(viewer, nodes[0].dataset.id ?? null);
}

/** Needs the graph viewers to have started. */
export function startMap() {
  const viewer = graphViewers.find(({ figure }) => figure.matches(".map"));
  if (!viewer) return;
  // A first click selects a file. A second, or one with a modifier key, follows its link.
  listen(viewer.stage, "click", (event) => {
    const node = closest(event, "[data-id]");
    if (opensElsewhere(event) || node?.classList.contains("selected")) return;
    event.preventDefault();
    selectFile(viewer, node?.dataset.id ?? null);
  });
  // Escape closes the panel before it leaves full screen.
  listen(viewer.figure, "keydown", (event) => {
    if (event.key !== "Escape" || !viewer.panels.hasChildNodes()) return;
    event.stopPropagation();
    deselectFile(viewer);
  }, { capture: true });
  listen(viewer.figure, "change", () => revealSelection(viewer));
  addEventListener("hashchange", () => selectFileFromAddress(viewer));
  selectFileFromAddress(viewer);
  addEventListener("load", () => selectFileFromAddress(viewer));
}
