// The viewer's toolbar, and what a click on the diagram or in the inspector does.

import { saveInstead, standaloneSVG } from "../figure/download.js";
import { zoomButtons } from "../figure/zoom.js";
import { all, closest, fill, listen, make, one, onEscape, setPressed } from "../page/dom.js";
import { hashInOwnPage, isNodeHash, ownID, sourceOf } from "../tree/tree.js";
import { onViewerKey } from "./keys.js";
import { toggleInset } from "./opening.js";
import { pageViewer } from "./viewer.js";

/** @import { TreeNode } from "../tree/tree.js" */
/** @import { Viewer } from "./viewer.js" */

/** @param {Viewer} viewer */
export function addViewerControls(viewer) {
  const { figure, stage, walk } = viewer;
  fill(stage, { role: "application", "aria-label": "Diagram. The arrow keys move between its nodes." }, []);
  one(".name", figure).after(make("span", { class: "tools" }, walk?.button, viewer.layouts, zoomButtons(viewer)));
  stage.after(make("div", { class: "panels" }, viewer.inspector, walk?.panel));
}

/** @param {Viewer} viewer */
export function updateLayoutSwitch(viewer) {
  const isTidy = viewer.isTidy();
  const tidyServesAsCompact = isTidy && viewer.compact() === viewer.drawing;
  const hasOneLayout = !viewer.drawings.has("tidy") || tidyServesAsCompact;
  viewer.layouts.hidden = hasOneLayout;
  const [tidy, compact] = all("button", viewer.layouts);
  setPressed(tidy, isTidy);
  setPressed(compact, !isTidy);
}

/** @param {Viewer} viewer */
export function listenToViewer(viewer) {
  const { stage, inspector } = viewer;
  listen(stage, "click", (event) => onStageClick(viewer, event));
  listen(stage, "keydown", (event) => onViewerKey(viewer, event));
  listen(inspector, "click", (event) => {
    const link = closest(event, "a");
    if (!link) return;
    if (link.matches("[data-opens]") && viewer.selected) viewer.prepareToLeave(viewer.selected);
    else viewer.fillScreen(false);
  });
  onEscape(inspector, () => viewer.deselect());
  onEscape(one("figcaption", viewer.figure), () => viewer.fillScreen(false));
}

/**
 * @param {Viewer} viewer
 * @param {MouseEvent} event
 */
function onStageClick(viewer, event) {
  const node = viewer.nodeAt(event);
  const host = viewer.nodes.get(closest(event, "[data-host]")?.dataset.host ?? "");
  const isOnLink = !!closest(event, "a");
  if (node && closest(event, ".fold")) {
    viewer.toggleFold(node);
  } else if (node && closest(event, ".opener")) {
    toggleInset(viewer, node);
  } else if (host && closest(event, ".closer")) {
    toggleInset(viewer, host);
  } else if (!node && isOnLink) {
    // This is a frame's name, or a link in a flowchart.
    if (host) viewer.prepareToLeave(host);
  } else if (node && followsLink(viewer, node, event)) {
    viewer.prepareToLeave(node);
  } else {
    event.preventDefault();
    viewer.select(node);
  }
}

/**
 * Whether a click on a node follows the link under the pointer. Otherwise it selects the node.
 * @param {Viewer} viewer
 * @param {TreeNode} node
 * @param {MouseEvent} event
 */
function followsLink(viewer, node, event) {
  const href = closest(event, "a")?.getAttribute("href");
  if (!href) return false;
  const opensTarget = href === node.item.dataset.href;
  // While editing, only the mark on a Delegate follows its link.
  if (opensTarget) return !viewer.editControls || !!closest(event, ".mark");
  // A node of a run is selected, and the inspector then leads to its own file.
  if (node.item.dataset.path) return false;
  // The inspector shows what a link into the page's text would.
  const hash = hashInOwnPage(node, href);
  const isIntoText = !!hash && !isNodeHash(hash);
  return !isIntoText;
}

/**
 * Returns where the forge has what a link in a tree leads to.
 * @param {TreeNode | undefined} node A link in an inset's flowchart has none.
 * @param {string} href
 * @param {Record<string, string>} targets Where the forge has the file that each of the page's nodes leads to.
 */
function treeLinkOnForge(node, href, targets) {
  if (!node) return undefined;
  if (href !== node.item.dataset.href) return sourceOf(node);
  return (node.within?.targets ?? targets)[ownID(node)];
}

export function offerTreeDownload() {
  const [link] = all(".diagram [download]");
  if (!link) return;
  listen(link, "click", (click) => {
    if (!pageViewer) return;
    const { drawing, nodes } = pageViewer;
    const targets = JSON.parse(link.dataset.targets ?? "{}");
    saveInstead(click, link, standaloneSVG(drawing, link, (id, href) => treeLinkOnForge(nodes.get(id), href, targets)));
  });
}
