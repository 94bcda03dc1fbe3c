// The search dialog. Its index loads on first use, as a script, which works from disk too.

const MOST_HITS = 30;

/**
 * Marks the words of the query in text.
 * @param {string} text
 * @param {string} query
 */
function marked(text, query) {
  const words = query.match(/[\p{L}\p{N}]+/gu) ?? [];
  const parts = words.length ? text.split(new RegExp(`(${words.join("|")})`, "iu")) : [text];
  return parts.map((part, index) => (index % 2 ? make("mark", {}, part) : part));
}

/**
 * @param {Hit} hit
 * @param {string} query
 * @param {number} index
 */
function hitLink({ page: [url, title, type, path, description], place }, query, index) {
  const hash = place ? "#" + encodeURIComponent(place[0]).replace("%3A", ":") : "";
  const detail = place ? place[2] : description;
  const from = Math.max(0, foldText(detail).indexOf(foldText(query).trim().split(" ")[0]) - 30);
  return make("a", { href: siteRoot + url + hash, role: "option", id: "hit:" + index, tabindex: "-1" },
    make("b", {}, ...marked(place ? place[1] : title, query)),
    make("small", {}, place ? `in ${title} · ${path}` : `${type} · ${path}`),
    detail && make("span", {}, from > 0 && "…", ...marked(detail.slice(from, from + 160), query)));
}

whenReady(() => {
  const input = make("input", {
    type: "text", role: "combobox", placeholder: "Search names, steps, headings and notes", autocomplete: "off", spellcheck: "false",
    "aria-label": "Search", "aria-controls": "page:hits", "aria-expanded": "false",
  });
  const hits = make("div", { id: "page:hits", role: "listbox", "aria-label": "Results", tabindex: "0", hidden: "" });
  const status = make("p", { role: "status" });
  const dialog = make("dialog", { class: "search", "aria-label": "Search" }, make("div", { class: "icon-search" }, input), hits, status);
  /** @type {Searchable[] | undefined} */
  let pages;
  let isLoading = false;
  let active = 0;

  /** @param {number} index */
  const activate = (index) => {
    const links = all("a", hits);
    active = (index + links.length) % links.length || 0;
    links.forEach((link, i) => link.setAttribute("aria-selected", String(i === active)));
    links[active]?.scrollIntoView({ block: "nearest" });
    input.setAttribute("aria-activedescendant", links[active]?.id ?? "");
  };
  const update = () => {
    if (!pages) return;
    const found = rank(pages, input.value, MOST_HITS);
    hits.replaceChildren(...found.map((hit, index) => hitLink(hit, input.value, index)));
    hits.hidden = !found.length;
    input.setAttribute("aria-expanded", String(!hits.hidden));
    status.textContent = found.length ? "↑ ↓ choose · Enter opens · Esc closes" : input.value.trim() ? "Nothing matches." : "Type to search every file.";
    activate(0);
  };
  const open = () => {
    dialog.showModal();
    input.select();
    if (isLoading || window.btdocIndex) return;
    isLoading = true;
    status.textContent = "Loading…";
    const script = make("script", { src: siteRoot + "search.js" });
    script.onload = () => {
      isLoading = false;
      pages = prepareIndex(window.btdocIndex ?? []);
      update();
    };
    script.onerror = () => {
      isLoading = false;
      status.textContent = "The search index could not be loaded.";
    };
    document.head.append(script);
  };

  input.addEventListener("input", update);
  input.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    if (event.key === "Enter") all("a", hits)[active]?.click();
    else if (event.key === "ArrowDown" || event.key === "ArrowUp") activate(active + (event.key === "ArrowUp" ? -1 : 1));
    else return;
    event.preventDefault();
  });
  dialog.addEventListener("click", (event) => {
    if (event.target === dialog || closest(event, "a")) dialog.close();
  });
  document.addEventListener("keydown", (event) => {
    const commanded = event.ctrlKey || event.metaKey;
    const isTyping = closest(event, "input, textarea, select") && !closest(event, "dialog:not([open])");
    if (commanded ? event.key.toLowerCase() === "k" : event.key === "/" && !isTyping) {
      event.preventDefault();
      if (!dialog.open) open();
    }
  });
  const opener = button("", open, { class: "finder icon-search", title: "Search" });
  opener.append(make("span", {}, "Search"), make("kbd", {}, "/"));
  one(".brand").after(opener);
  document.body.append(dialog);
});
