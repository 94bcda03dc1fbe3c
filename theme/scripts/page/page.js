// What every page has: the light and dark switch, links to headings, and a sidebar that shows the page.

import { all, focusWithoutScrolling, iconButton, listen, make, one, pageRoot } from "./dom.js";
import { stored } from "./storage.js";

/** The sidebar scrolls to the page's own link if that starts less than this far above its bottom. */
const SIDEBAR_MARGIN = 60;

/** Must run before the page is painted, so that it never flashes in the other colours. */
export function restoreTheme() {
  pageRoot.dataset.theme = stored("localStorage", "theme") ?? "";
}

function switchTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const current = pageRoot.dataset.theme || system;
  const next = current === "dark" ? "light" : "dark";
  pageRoot.dataset.theme = next === system ? "" : next;
  stored("localStorage", "theme", pageRoot.dataset.theme);
}

export function addThemeSwitch() {
  one(".bar").append(iconButton("icon-theme", "Switch between light and dark", switchTheme));
}

export function addHeadingLinks() {
  for (const heading of all("article :is(h1, h2, h3, h4)[id]")) {
    const href = "#" + encodeURIComponent(heading.id);
    heading.append(make("a", { class: "anchor", href, "aria-label": "Link to this heading" }));
  }
}

/** Copies the contents to the top, for a narrow screen, on which their column comes after all the text. */
export function addTopContents() {
  const [contents] = all("nav.contents ul");
  if (!contents) return;
  const summary = make("summary", {}, "On this page");
  one(".title").after(make("details", { class: "contents top-contents" }, summary, contents.cloneNode(true)));
}

/** Scrolls the sidebar to the page's own link, and returns that. */
export function showCurrentPage() {
  const sidebar = one(".sidebar");
  const [link] = all("[aria-current]", sidebar);
  const height = sidebar.clientHeight;
  if (link?.offsetTop > height - SIDEBAR_MARGIN) sidebar.scrollTop = link.offsetTop - height / 2;
  return link;
}

/** While the sidebar is open as a menu, the rest of the page takes no focus. */
export function watchSidebar() {
  listen(document, "toggle", (event) => {
    const sidebar = one(".sidebar");
    if (event.target !== sidebar) return;
    const isOpen = sidebar.matches(":popover-open");
    for (const other of all("main, .skip, .bar > :not(.menu)")) other.inert = isOpen;
    if (isOpen) focusWithoutScrolling(showCurrentPage() ?? one("a", sidebar));
  }, { capture: true });
  addEventListener("resize", () => {
    const [menu] = all(".sidebar:popover-open");
    // A wide window has no button that would close the menu.
    if (menu && !one(".menu").offsetWidth) menu.hidePopover();
  });
}
