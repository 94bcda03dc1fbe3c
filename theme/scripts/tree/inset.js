// An inset is another file's diagram, shown beneath the Delegate that leads to it. This file reads insets,
// frame.js draws them, and viewer/opening.js opens and closes them.

import { isAbsolute, pageOf } from "../page/address.js";
import { all, make, one } from "../page/dom.js";
import { readDrawings } from "./drawing.js";
import { Frame } from "./frame.js";
import { insetBeside } from "./loading.js";
import { hostsOf, readTree } from "./tree.js";

/** @import { Drawing } from "./drawing.js" */
/** @import { Room } from "./frame.js" */
/** @import { TreeNode } from "./tree.js" */

/** What stands between a Delegate's id and the id of a node in its inset. */
export const INSET_SEPARATOR = "/";

/** @param {TreeNode} node */
export function insetSourceOf(node) {
  return insetBeside(node.item.dataset.href ?? "");
}

/**
 * Whether a node's target has a diagram that is not already on the way to the node.
 * @param {TreeNode} node
 */
export function canOpen(node) {
  if (!node.item.dataset.inset) return false;
  const shownAbove = [insetBeside(""), ...hostsOf(node).map(insetSourceOf)];
  return !shownAbove.includes(insetSourceOf(node));
}

export class Inset {
  /**
   * @param {TreeNode} host The Delegate.
   * @param {DocumentFragment} loaded
   */
  constructor(host, loaded) {
    this.host = host;
    /** The way from this page to the file's own. */
    this.page = pageOf(host.item.dataset.href ?? "");
    /** The file's list, findings and prose, which stay outside the page. */
    this.content = /** @type {DocumentFragment} */ (loaded.cloneNode(true));
    rebaseLinks(this.content, this.page);
    const { title = "", path = "", targets = "{}" } = one("figure", this.content).dataset;
    this.title = title;
    this.path = path;
    /** @type {Record<string, string>} Where the forge has the file that each node leads to. */
    this.targets = JSON.parse(targets);
    this.prefix = host.id + INSET_SEPARATOR;
    this.nodes = readTree(this);
    this.roots = [...this.nodes.values()].filter((node) => !node.parent);
    const drawings = [...readDrawings(one("figure", this.content), this.roots).values()];
    /** The widest comes first. */
    this.drawings = drawings.sort((a, b) => b.width - a.width);
    this.drawing = this.drawings[0];
    this.frame = new Frame(this);
  }

  /**
   * Arranges the widest drawing that fits, or else the narrowest.
   * @param {Room} room
   */
  arrange(room) {
    const { drawings } = this;
    const drawing = drawings.find(({ full }) => full.width <= room.width) ?? drawings[drawings.length - 1];
    if (!drawing.isMeasured) this.measure(drawing);
    this.drawing = drawing;
    drawing.room = room;
    drawing.arrange();
  }

  /** @param {Drawing} drawing */
  measure(drawing) {
    const { svg } = drawing;
    for (const name of ["id", "number", "to"]) {
      for (const part of all(`[data-${name}]`, svg)) {
        // The nodes of a flowchart are not in a list, and cannot be selected.
        if (this.nodes.size) part.dataset[name] = this.prefix + part.dataset[name];
        else delete part.dataset[name];
      }
    }
    // Only what is in the page has a size.
    const holder = make("div", { class: "unseen" }, svg);
    document.body.append(holder);
    drawing.measure(this.nodes);
    holder.remove();
  }
}

/**
 * Makes the addresses of another page work from this one. They stay relative, which a download relies on.
 * @param {DocumentFragment} content
 * @param {string} page
 */
function rebaseLinks(content, page) {
  const folder = page.slice(0, page.lastIndexOf("/") + 1);
  for (const name of ["href", "src", "data-href"]) {
    for (const element of all(`[${name}]`, content)) {
      const address = element.getAttribute(name) ?? "";
      if (isAbsolute(address) || address.startsWith("/")) continue;
      element.setAttribute(name, (address.startsWith("#") ? page : folder) + address);
    }
  }
}
