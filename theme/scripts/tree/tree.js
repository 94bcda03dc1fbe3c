// The page's tree, read from the nested list that mirrors its diagram.

import { addressWithoutHash } from "../page/address.js";
import { all, make, one } from "../page/dom.js";
import { KINDS, NODE_ANCHOR } from "../tables.js";
import { insetBeside } from "./loading.js";

/** @import { Callee } from "../walk/run.js" */
/** @import { Inset } from "./inset.js" */

/**
 * @typedef {object} TreeNode
 * @property {string} id
 * @property {string} kind
 * @property {string} keyword
 * @property {Words} words
 * @property {string} label Its words as plain text, with ~~ around those that are struck.
 * @property {number} attempts
 * @property {HTMLElement} item Its own line of the list, whose data says more.
 * @property {TreeNode | null} parent
 * @property {TreeNode[]} children
 * @property {boolean} folded
 * @property {Inset | null} within The inset that holds it, if it is not the page's own.
 * @property {Inset | null} inset Its target's, once that has been asked for and loaded.
 * @property {boolean} isOpen Whether that inset shows.
 * @property {boolean} failedToLoad
 * @property {Callee | null} callee Its target, if a walk-through can enter that.
 */

/** @typedef {string[]} Words A label in pieces, of which every second one is struck out. */

/**
 * @param {HTMLElement} label
 * @returns {Words}
 */
function wordsOf(label) {
  const copy = /** @type {HTMLElement} */ (label.cloneNode(true));
  // HTML text never holds a NUL.
  for (const struck of all("del", copy)) struck.replaceWith(`\0${struck.textContent}\0`);
  return copy.textContent.trim().split("\0");
}

/** @param {Words} words */
export function shownWords(words) {
  return words.map((piece, index) => (index % 2 ? make("del", {}, piece) : piece));
}

/**
 * Returns every node by id, parents first. The items give up their anchors,
 * so that a node's address leads to the diagram.
 * @param {Inset | null} within Null for the page's own tree.
 */
export function readTree(within) {
  /** @type {Map<string, TreeNode>} */
  const nodes = new Map();
  for (const entry of all(".tree li[data-kind]", within?.content)) {
    const id = (within?.prefix ?? "") + entry.id.slice(NODE_ANCHOR.length);
    const item = one(".item", entry);
    const parentID = id.replace(/\.?\d+$/, "");
    const parent = nodes.get(parentID) ?? null;
    const words = wordsOf(one(".label", item));
    const canBeWalked = item.dataset.inset === "walk";
    const node = {
      id, item, parent, words, within,
      kind: entry.dataset.kind ?? "",
      keyword: all(":scope > b", item)[0]?.textContent ?? KINDS.action.keyword,
      label: words.join("~~"),
      attempts: Number(item.dataset.attempts ?? 1),
      children: [],
      folded: false,
      inset: null,
      isOpen: false,
      failedToLoad: false,
      callee: canBeWalked ? { file: insetBeside(item.dataset.href ?? ""), root: null } : null,
    };
    entry.removeAttribute("id");
    parent?.children.push(node);
    nodes.set(id, node);
  }
  return nodes;
}

/**
 * Returns a node and everything beneath it.
 * @template {{children: N[]}} N
 * @param {N} node
 * @returns {N[]}
 */
export function branchOf(node) {
  return [node, ...node.children.flatMap(branchOf)];
}

/**
 * Returns a node's parent, or for the root of an inset its Delegate.
 * @param {TreeNode} node
 */
export function nodeAbove(node) {
  return node.parent ?? node.within?.host ?? null;
}

/**
 * Returns a node's ancestors, nearest first, up to the page's own root.
 * @param {TreeNode} node
 * @returns {TreeNode[]}
 */
export function ancestorsOf(node) {
  const above = nodeAbove(node);
  return above ? [above, ...ancestorsOf(above)] : [];
}

/**
 * Returns the Delegates in whose frames a node stands, nearest first.
 * @param {TreeNode} node
 * @returns {TreeNode[]}
 */
export function hostsOf({ within }) {
  return within ? [within.host, ...hostsOf(within.host)] : [];
}

/**
 * The id that a node has in its own file.
 * @param {TreeNode} node
 */
export function ownID(node) {
  return node.id.slice(node.within?.prefix.length);
}

/**
 * The roots in a node's frame, if it is open.
 * @param {TreeNode} node
 */
export function openRoots(node) {
  return node.isOpen && node.inset ? node.inset.roots : [];
}

/** @param {TreeNode} node */
export function shownChildren(node) {
  return node.folded ? [] : node.children;
}

/**
 * The node's keyword in its colour, and its label.
 * @param {TreeNode} node
 */
export function headline(node) {
  const label = make("strong", { dir: "auto" }, ...shownWords(node.words));
  return make("p", { class: "item " + node.item.parentElement?.className }, make("b", {}, node.keyword), " ", label);
}

/** @param {TreeNode} node */
export function addressOf(node) {
  return addressWithoutHash() + "#" + NODE_ANCHOR + node.id;
}

/**
 * Returns the hash of a link that leads into the page of the node's own file, and "" for any other link.
 * @param {TreeNode} node
 * @param {string} href
 */
export function hashInOwnPage(node, href) {
  const page = node.within?.page ?? "";
  return href.startsWith(page + "#") ? href.slice(page.length) : "";
}

/** @param {string} hash */
export function isNodeHash(hash) {
  return hash.startsWith("#" + NODE_ANCHOR);
}

/**
 * The node's line on the forge, if that is known.
 * @param {TreeNode} node
 */
export function sourceOf(node) {
  return all("a.line", node.item)[0]?.getAttribute("href");
}
