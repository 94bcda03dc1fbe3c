// What the viewer shows of the selected node. All of it is copied from the page.

/**
 * Returns the element that an outline's step links to.
 * @param {TreeNode} node
 */
function stepStart(node) {
  const href = all(".label > a", node.item)[0]?.getAttribute("href");
  const isInferred = KINDS[node.kind]?.origin === "inferred";
  if (!isInferred || !href?.startsWith("#")) return null;
  return document.getElementById(decodeURIComponent(href.slice(1)));
}

/**
 * Returns a node's notes, or a step's text.
 * @param {TreeNode} node
 * @returns {Node[]}
 */
function notesOf(node) {
  const start = stepStart(node);
  if (!start) return all(":scope > .notes > *, :scope > .comment", node.item.parentElement ?? node.item);
  if (!node.parent) return [];
  if (start.matches("li")) return [...start.childNodes];
  /** @type {Element[]} */
  const blocks = start.matches("p") ? [start] : [];
  /** @type {Set<Element | null>} */
  const ownSteps = new Set(branchOf(node).map(stepStart));
  for (let block = start.nextElementSibling; block; block = block.nextElementSibling) {
    const startsOtherStep = block.id.startsWith(STEP_ANCHOR) && !ownSteps.has(block);
    const endsSection = /^H\d$/.test(block.tagName) && block.tagName <= start.tagName;
    if (startsOtherStep || endsSection) break;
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

/** @param {TreeNode} node */
function shownNotes(node) {
  return copied(notesOf(node), make("div", { class: "prose" }));
}

/**
 * The text of a panel. It scrolls, and says so while there is more below.
 * @param {...Child} children
 */
function panelText(...children) {
  const text = make("div", { class: "text", tabindex: "0" }, ...children);
  const more = button("More", () => text.scrollBy(0, text.clientHeight * 0.7), { class: "icon-down", tabindex: "-1" });
  const showMore = () => text.classList.toggle("cut", text.scrollHeight - text.scrollTop - text.clientHeight > 2);
  text.append(make("p", { class: "more" }, more));
  text.addEventListener("scroll", showMore);
  new ResizeObserver(showMore).observe(text);
  return text;
}

/**
 * @param {TreeNode} node
 * @param {(node: TreeNode) => void} toggleFold
 */
function describe(node, toggleFold) {
  const { href, target, line } = node.item.dataset;
  const source = sourceOf(node);
  const start = stepStart(node);
  const meaning = KINDS[node.kind]?.meaning;
  const copy = button("Copy link", () => navigator.clipboard.writeText(addressOf(node)).then(
    () => (copy.textContent = "Copied"),
    () => (copy.textContent = "Copy it from the address bar")));
  const findings = all(`.findings > [data-node="${node.id}"]`, one("main")).filter((finding) => !finding.closest(".panel"));
  return [
    panelText(
      headline(node),
      meaning && node.kind !== "step" && make("p", { class: "meaning" }, meaning),
      copied(findings, make("ul", { class: "findings" })),
      shownNotes(node)),
    make("p", { class: "actions" },
      href && make("a", { class: "button strong teal", href, "data-leads": "" }, "Open " + target),
      start && make("a", { class: "button", href: "#" + encodeURIComponent(start.id) }, "Read it in place"),
      node.children.length > 0 && button(node.folded ? "Expand" : "Collapse", () => toggleFold(node)),
      navigator.clipboard && copy,
      line && (source ? make("a", { class: "button", href: source }, `Source, line ${line}`) : make("span", {}, `Line ${line}`))),
  ];
}
