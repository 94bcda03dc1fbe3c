// The page's tree, read from the nested list that mirrors its diagram.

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
function shownWords(words) {
  return words.map((piece, index) => (index % 2 ? make("del", {}, piece) : piece));
}

/**
 * Returns every node by id, parents first. The items give up their anchors,
 * so that a node's address leads to the diagram.
 */
function readTree() {
  /** @type {Map<string, TreeNode>} */
  const nodes = new Map();
  for (const entry of all(".tree li[data-kind]")) {
    const id = entry.id.slice(NODE_ANCHOR.length);
    const item = one(".item", entry);
    const parentID = id.replace(/\.?\d+$/, "");
    const parent = nodes.get(parentID) ?? null;
    const words = wordsOf(one(".label", item));
    const node = {
      id, item, parent, words,
      kind: entry.dataset.kind ?? "",
      keyword: all(":scope > b", item)[0]?.textContent ?? KINDS.action.keyword,
      label: words.join("~~"),
      attempts: Number(item.dataset.attempts ?? 1),
      children: [],
      folded: false,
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
function branchOf(node) {
  return [node, ...node.children.flatMap(branchOf)];
}

/**
 * Returns a node's ancestors, nearest first.
 * @param {TreeNode} node
 * @returns {TreeNode[]}
 */
function ancestorsOf(node) {
  return node.parent ? [node.parent, ...ancestorsOf(node.parent)] : [];
}

/** @param {TreeNode} node */
function shownChildren(node) {
  return node.folded ? [] : node.children;
}

/**
 * The node's keyword in its colour, and its label.
 * @param {TreeNode} node
 */
function headline(node) {
  const label = make("strong", { dir: "auto" }, ...shownWords(node.words));
  return make("p", { class: "item " + node.item.parentElement?.className }, make("b", {}, node.keyword), " ", label);
}

/** @param {TreeNode} node */
function addressOf(node) {
  return pageOf(location.href) + "#" + NODE_ANCHOR + node.id;
}

/** @param {string} hash */
function isNodeHash(hash) {
  return hash.startsWith("#" + NODE_ANCHOR);
}

/**
 * The node's line on the forge, if that is known.
 * @param {TreeNode} node
 */
function sourceOf(node) {
  return all("a.line", node.item)[0]?.getAttribute("href");
}
