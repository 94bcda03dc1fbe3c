// What every page has: the light and dark switch, links to headings, and the trail of Delegates.

// This runs before the page is painted, so that it never flashes in the other colours.
pageRoot.dataset.theme = stored("localStorage", "theme") ?? "";

function switchTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (pageRoot.dataset.theme || system) === "dark" ? "light" : "dark";
  pageRoot.dataset.theme = next === system ? "" : next;
  stored("localStorage", "theme", pageRoot.dataset.theme);
}

/** @typedef {{title: string, label: string, href: string}} TrailStop */

/** @param {string} href */
const withoutHash = (href) => href.split("#")[0];

/**
 * The Delegates that led to this page. They stay with its entry in the history.
 * @returns {TrailStop[]}
 */
function trail() {
  return history.state?.trail ?? [];
}

/**
 * Notes that the reader is leaving through a node, for the page that it leads to.
 * @param {string} to
 * @param {TrailStop} stop
 */
function leaveTrail(to, stop) {
  stored("sessionStorage", "trail", { to: withoutHash(to), stops: [...trail(), stop].slice(-8) });
}

function showTrail() {
  const left = stored("sessionStorage", "trail");
  stored("sessionStorage", "trail", null);
  if (left?.to === withoutHash(location.href)) history.replaceState({ trail: left.stops }, "");
  const links = trail().map((stop, index) => {
    const link = make("a", { href: stop.href }, make("b", {}, stop.title), " " + stop.label);
    link.addEventListener("click", () => stored("sessionStorage", "trail", { to: withoutHash(stop.href), stops: trail().slice(0, index) }));
    return link;
  });
  if (links.length) one(".title").before(make("nav", { class: "trail teal", "aria-label": "The way here" }, make("span", {}, "From"), ...links));
}

whenReady(() => {
  one(".bar").append(button("", switchTheme, { class: "icon-theme", title: "Switch between light and dark" }));
  for (const heading of all("article :is(h1, h2, h3, h4)[id]")) {
    heading.append(make("a", { class: "anchor", href: "#" + encodeURIComponent(heading.id), "aria-label": "Link to this heading" }));
  }
  const sidebar = one(".sidebar");
  const below = (all("[aria-current]", sidebar)[0]?.offsetTop ?? 0) - sidebar.clientHeight;
  if (below > -60) sidebar.scrollTop = below + sidebar.clientHeight / 2;
  showTrail();
});
