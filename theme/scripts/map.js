// The map: selecting a file lights what calls it and what it calls.

const FILE_ANCHOR = "file:";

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
 * @param {HTMLElement} figure
 * @param {string | null} path
 */
function selectFile(figure, path) {
  lightFile(figure, path);
  all(".panel", figure)[0]?.remove();
  const item = document.getElementById(FILE_ANCHOR + path);
  replaceAddress(pageOf(location.href) + (item ? "#" + FILE_ANCHOR + encodeURI(path ?? "") : ""));
  if (!item) return;
  const close = iconButton("close icon-close", "Close", () => selectFile(figure, null));
  const panel = make("section", { class: "panel map-files", "aria-label": "Selected file", "aria-live": "polite" });
  one("details", figure).before(fill(panel, {}, [close, ...item.cloneNode(true).childNodes]));
}

/** @param {HTMLElement} figure */
function selectFileFromAddress(figure) {
  const isNamed = (/** @type {HTMLElement} */ node) =>
    decodeSafely(location.hash) === "#" + FILE_ANCHOR + node.dataset.id;
  const nodes = all("[data-id]", figure).filter(isNamed);
  if (!nodes.length) return;
  one("details", figure).removeAttribute("open"); // which the browser has opened, to reach the anchor
  const isShown = (/** @type {HTMLElement} */ node) => rectOf(node).width > 0;
  if (!nodes.some(isShown)) one("input", figure).click(); // only mentions lead to it
  selectFile(figure, nodes[0].dataset.id ?? null);
  nodes.find(isShown)?.scrollIntoView({ block: "center", inline: "center" });
}

/** @param {string} text */
function decodeSafely(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

whenShown(() => {
  const [figure] = all(".graph.map");
  if (!figure) return;
  // A first click selects a file. A second, or one with a modifier key, follows its link.
  listen(figure, "click", (event) => {
    const node = closest(event, "[data-id]");
    const followsLink = node?.classList.contains("selected") || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!closest(event, ".stage") || followsLink) return;
    event.preventDefault();
    selectFile(figure, node?.dataset.id ?? null);
  });
  onEscape(figure, () => selectFile(figure, null));
  addEventListener("hashchange", () => selectFileFromAddress(figure));
  selectFileFromAddress(figure);
  addEventListener("load", () => selectFileFromAddress(figure));
});
