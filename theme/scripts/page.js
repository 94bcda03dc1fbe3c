// What every page has: the light and dark switch, links to headings, and a sidebar that shows the page.

/** The sidebar scrolls to the page's own link if that starts less than this far above its bottom. */
const SIDEBAR_MARGIN = 60;

// This runs before the page is painted, so that it never flashes in the other colours.
pageRoot.dataset.theme = stored("localStorage", "theme") ?? "";

function switchTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const current = pageRoot.dataset.theme || system;
  const next = current === "dark" ? "light" : "dark";
  pageRoot.dataset.theme = next === system ? "" : next;
  stored("localStorage", "theme", pageRoot.dataset.theme);
}

whenReady(() => {
  one(".bar").append(iconButton("icon-theme", "Switch between light and dark", switchTheme));
});

whenShown(() => {
  for (const heading of all("article :is(h1, h2, h3, h4)[id]")) {
    const href = "#" + encodeURIComponent(heading.id);
    heading.append(make("a", { class: "anchor", href, "aria-label": "Link to this heading" }));
  }
  const sidebar = one(".sidebar");
  const linkTop = all("[aria-current]", sidebar)[0]?.offsetTop ?? 0;
  const height = sidebar.clientHeight;
  if (linkTop > height - SIDEBAR_MARGIN) sidebar.scrollTop = linkTop - height / 2;
});
