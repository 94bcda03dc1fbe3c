// Saves the drawing that is on screen as an SVG that stands alone.

import { isAbsolute, resolved } from "../page/address.js";
import { all, make, makeSVG } from "../page/dom.js";

/** @import { Picture } from "./camera.js" */

const THIS_MACHINE = /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.*\.)?localhost)$/;

/** Characters that a page may hold, as in a frame's title, and that make an XML file unreadable. */
const NOT_IN_XML = /[^\t\n\r\u0020-\ufffd]/g;

/** Whether this site's addresses would work for someone else. */
const isPublished = location.protocol.startsWith("http") && !THIS_MACHINE.test(location.hostname);

/**
 * Returns a drawing as a file. A link that would not work from there leads to the forge, or nowhere.
 * @param {Picture} picture
 * @param {HTMLElement} link The download link, which carries the style sheet.
 * @param {(id: string, href: string) => string | null | undefined} onForge Is given a link, and the id of its node.
 */
export function standaloneSVG({ svg, width, height }, link, onForge) {
  const copy = /** @type {SVGSVGElement} */ (svg.cloneNode(true));
  for (const part of all(".gone, .state, .opener, .closer, :not(.folded) > .fold", copy)) part.remove();
  for (const anchor of all("a", copy)) {
    const { id, host } = /** @type {HTMLElement | null} */ (anchor.closest("[data-id], [data-host]"))?.dataset ?? {};
    const written = anchor.getAttribute("href") ?? "";
    const worksElsewhere = isAbsolute(written) || isPublished;
    const href = worksElsewhere ? resolved(written) : onForge(id ?? host ?? "", written);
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
  return new XMLSerializer().serializeToString(root).replace(NOT_IN_XML, "");
}

/**
 * Saves text in place of a link's own file, which a browser would only open if the site is on disk.
 * @param {Event} click
 * @param {HTMLElement} link
 * @param {string} text
 */
export function saveInstead(click, link, text) {
  click.preventDefault();
  const name = link.getAttribute("download") ?? "";
  // A browser would add ".txt" to the name of plain text.
  const type = name.endsWith(".svg") ? "image/svg+xml" : "application/octet-stream";
  make("a", { href: URL.createObjectURL(new Blob([text], { type })), download: name }).click();
}
