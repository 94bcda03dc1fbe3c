// Saves the drawing that is on screen as an SVG that stands alone.

const THIS_MACHINE = /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.*\.)?localhost)$/;

/** Whether this site's addresses would work for someone else. */
const isPublished = location.protocol.startsWith("http") && !THIS_MACHINE.test(location.hostname);

/**
 * Returns where a node's link can lead from a downloaded file, if anywhere.
 * @param {string} href
 * @param {TreeNode | undefined} node A flowchart's link has none.
 * @param {Record<string, string>} targets Where the forge has the file that each of the page's nodes leads to.
 */
function lastingAddress(href, node, targets) {
  if (isAbsolute(href) || isPublished) return new URL(href, pageOf(location.href)).href;
  if (!node) return undefined;
  if (href !== node.item.dataset.href) return sourceOf(node);
  return (node.within?.targets ?? targets)[ownID(node)];
}

/**
 * @param {Viewer} viewer
 * @param {HTMLElement} link The download link, which carries the forge's addresses and the style sheet.
 */
function standaloneSVG(viewer, link) {
  const { svg, width, height } = viewer.drawing;
  const copy = /** @type {SVGSVGElement} */ (svg.cloneNode(true));
  for (const part of all(".gone, .state, .opener, .closer, :not(.folded) > .fold", copy)) part.remove();
  const targets = JSON.parse(link.dataset.targets ?? "{}");
  for (const anchor of all("a", copy)) {
    const { id, host } = /** @type {HTMLElement | null} */ (anchor.closest("[data-id], [data-host]"))?.dataset ?? {};
    const href = lastingAddress(anchor.getAttribute("href") ?? "", viewer.nodes.get(id ?? host ?? ""), targets);
    const replacement = href ? makeSVG("a", { href }) : makeSVG("g", {});
    replacement.append(...anchor.childNodes);
    anchor.replaceWith(replacement);
  }
  const size = { width: String(width), height: String(height) };
  const quotedStyles = getComputedStyle(link).getPropertyValue("--standalone").trim();
  const root = makeSVG("svg", { class: "bt", ...size, viewBox: svg.getAttribute("viewBox") ?? "" },
    makeSVG("title", {}, svg.ariaLabel),
    makeSVG("style", {}, quotedStyles.slice(1, -1)),
    makeSVG("rect", { class: "paper", x: String(svg.viewBox.baseVal.x), ...size }),
    ...copy.childNodes);
  return new XMLSerializer().serializeToString(root);
}

whenShown(() => {
  const [link] = all(".diagram [download]");
  if (!link) return;
  listen(link, "click", (event) => {
    if (!pageViewer) return;
    event.preventDefault();
    const href = URL.createObjectURL(new Blob([standaloneSVG(pageViewer, link)], { type: "image/svg+xml" }));
    make("a", { href, download: link.getAttribute("download") ?? "" }).click();
  });
});
