// The page's tree, read from the nested list that mirrors its diagram.

/**
 * @typedef {object} TreeNode
 * @property {string} id
 * @property {string} kind
 * @property {string} keyword
 * @property {string} label
 * @property {number} attempts
 * @property {HTMLElement} item Its own line of the list, whose data says more.
 * @property {TreeNode | null} parent
 * @property {TreeNode[]} children
 * @property {boolean} folded
 */

const NODE_ANCHOR = "node:";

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
    const parent = nodes.get(id.replace(/\.?\d+$/, "")) ?? null;
    const node = {
      id, item, parent,
      kind: entry.dataset.kind ?? "",
      keyword: all(":scope > b", item)[0]?.textContent ?? KINDS.action.keyword,
      label: one(".label", item).textContent.trim(),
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
  return make("p", { class: "item " + node.item.parentElement?.className }, make("b", {}, node.keyword), " ", make("strong", { dir: "auto" }, node.label));
}
