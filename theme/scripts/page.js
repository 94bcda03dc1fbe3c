// What every page has: the light and dark switch, links to headings, and a sidebar that shows the page.

// This runs before the page is painted, so that it never flashes in the other colours.
pageRoot.dataset.theme = stored("localStorage", "theme") ?? "";

function switchTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (pageRoot.dataset.theme || system) === "dark" ? "light" : "dark";
  pageRoot.dataset.theme = next === system ? "" : next;
  stored("localStorage", "theme", pageRoot.dataset.theme);
}

whenReady(() => {
  one(".bar").append(button("", switchTheme, { class: "icon-theme", title: "Switch between light and dark" }));
});

whenShown(() => {
  for (const heading of all("article :is(h1, h2, h3, h4)[id]")) {
    heading.append(make("a", { class: "anchor", href: "#" + encodeURIComponent(heading.id), "aria-label": "Link to this heading" }));
  }
  const sidebar = one(".sidebar");
  const below = (all("[aria-current]", sidebar)[0]?.offsetTop ?? 0) - sidebar.clientHeight;
  if (below > -60) sidebar.scrollTop = below + sidebar.clientHeight / 2;
});
