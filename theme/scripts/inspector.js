// What the viewer shows of the selected node. All of it is copied from the page.

const MOST_STEP_BLOCKS = 12;

/**
 * Returns the element that an outline's step links to.
 * @param {TreeNode} node
 */
function stepStart(node) {
  const href = all(".label > a", node.item)[0]?.getAttribute("href");
  return href?.startsWith("#") && KINDS[node.kind]?.role === KINDS.step.role ? document.getElementById(decodeURIComponent(href.slice(1))) : null;
}

/**
 * Returns a node's notes, or a step's text.
 * @param {TreeNode} node
 * @returns {Node[]}
 */
function notesOf(node) {
  const start = stepStart(node);
  if (!start) return all(":scope > .notes > *", node.item.parentElement ?? node.item);
  if (!node.parent) return [];
  if (start.matches("li")) return [...start.childNodes];
  /** @type {Element[]} */
  const blocks = start.matches("p") ? [start] : [];
  for (let block = start.nextElementSibling; block && blocks.length < MOST_STEP_BLOCKS; block = block.nextElementSibling) {
    if (block.matches('[id^="step:"]') || (/^H\d$/.test(block.tagName) && block.tagName <= start.tagName)) break;
    blocks.push(block);
  }
  return blocks;
}

/**
 * @param {Node[]} originals
 * @param {HTMLElement} into
 */
function copied(originals, into) {
  into.append(...originals.map((original) => original.cloneNode(true)));
  for (const named of all("[id]", into)) named.removeAttribute("id");
  return originals.length > 0 && into;
}

/**
 * @param {TreeNode} node
 * @param {(node: TreeNode) => void} toggleFold
 */
function describe(node, toggleFold) {
  const { href, target, line } = node.item.dataset;
  const source = all("a.line", node.item)[0]?.getAttribute("href");
  const start = stepStart(node);
  const meaning = KINDS[node.kind]?.meaning;
  const copy = button("Copy link", () => navigator.clipboard.writeText(location.href).then(
    () => (copy.textContent = "Copied"),
    () => (copy.textContent = "Copy it from the address bar")));
  return [
    headline(node),
    meaning && node.kind !== "step" && make("p", { class: "meaning" }, meaning),
    copied(all(`.findings > [data-node="${node.id}"]`, one("main")).filter((finding) => !finding.closest(".panel")), make("ul", { class: "findings" })),
    copied(notesOf(node), make("div", { class: "prose" })),
    make("p", { class: "actions" },
      href && make("a", { class: "button strong teal", href, "data-leads": "" }, "Open " + target),
      start && make("a", { class: "button", href: "#" + encodeURIComponent(start.id) }, "Read it in place"),
      node.children.length > 0 && button(node.folded ? "Expand" : "Collapse", () => toggleFold(node)),
      navigator.clipboard && copy,
      line && (source ? make("a", { class: "button", href: source }, `Source, line ${line}`) : make("span", {}, `Line ${line}`))),
  ];
}
