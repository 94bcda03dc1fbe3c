// Saves the drawing that is on screen as an SVG that stands alone.

const THIS_MACHINE = /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.*\.)?localhost)$/;

/** Whether this site's addresses would work for someone else. */
const isPublished = location.protocol.startsWith("http") && !THIS_MACHINE.test(location.hostname);

/**
 * Returns where a node's link can lead from a downloaded file, if anywhere.
 * @param {string} href
 * @param {TreeNode} node
 * @param {Record<string, string>} targets Where the forge has the file that each node leads to.
 */
function lastingAddress(href, node, targets) {
  const isAbsolute = /^[a-z][\w+.-]*:/i.test(href);
  if (isAbsolute || isPublished) return new URL(href, pageOf(location.href)).href;
  return href === node.item.dataset.href ? targets[node.id] : sourceOf(node);
}

/**
 * @param {Viewer} viewer
 * @param {HTMLElement} link The download link, which carries the forge's addresses and the style sheet.
 */
function standaloneSVG(viewer, link) {
  const { svg, width, height } = viewer.drawing;
  const copy = /** @type {SVGSVGElement} */ (svg.cloneNode(true));
  for (const part of all(".gone, .state, :not(.folded) > .fold", copy)) part.remove();
  const targets = JSON.parse(link.dataset.targets ?? "{}");
  for (const [node, { group }] of viewer.drawing.boxes) {
    if (!group.querySelector("a")) continue;
    for (const anchor of all(`[data-id="${node.id}"] a`, copy)) {
      const href = lastingAddress(anchor.getAttribute("href") ?? "", node, targets);
      const replacement = href ? makeSVG("a", { href }) : makeSVG("g", {});
      replacement.append(...anchor.childNodes);
      anchor.replaceWith(replacement);
    }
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
