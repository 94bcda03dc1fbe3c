// The search dialog. Its index loads on first use, as a script, which works from disk too.

const MOST_HITS = 30;

/** How many characters of a hit's notes or description are shown, and how many of them come before the match. */
const EXCERPT_LENGTH = 160;
const EXCERPT_LEAD = 30;

/**
 * Marks the words of the query in text.
 * @param {string} text
 * @param {string} query
 */
function marked(text, query) {
  const words = query.match(/[\p{L}\p{N}]+/gu);
  if (!words) return [text];
  const parts = text.split(new RegExp(`(${words.join("|")})`, "iu"));
  return parts.map((part, index) => (index % 2 ? make("mark", {}, part) : part));
}

/**
 * Shows the part of a text that has the query's first word.
 * @param {string} text
 * @param {string} query
 */
function excerpt(text, query) {
  const [firstWord] = foldText(query).trim().split(" ");
  const from = Math.max(0, foldText(text).indexOf(firstWord) - EXCERPT_LEAD);
  return make("span", {}, from > 0 && "…", ...marked(text.slice(from, from + EXCERPT_LENGTH), query));
}

/**
 * @param {Hit} hit
 * @param {string} query
 * @param {number} index
 */
function hitLink({ page, place }, query, index) {
  const [url, title, type, path, description] = page;
  const [anchor, name, detail] = place ?? ["", title, description];
  const hash = place ? "#" + encodeURIComponent(anchor).replace("%3A", ":") : "";
  const where = place ? "in " + title : type;
  return make("a", { href: siteRoot + url + hash, role: "option", id: "hit:" + index, tabindex: "-1" },
    make("b", {}, ...marked(name, query)),
    make("small", {}, `${where} · ${path}`),
    detail && excerpt(detail, query));
}

/**
 * @param {Hit[]} found
 * @param {string} query
 */
function searchStatus(found, query) {
  if (found.length) return "↑ ↓ choose · Enter opens · Esc closes";
  return query.trim() ? "Nothing matches." : "Type to search every file.";
}

/**
 * Whether a key opens the search: Ctrl or ⌘ with K, or a slash that is not being typed.
 * @param {KeyboardEvent} event
 */
function isSearchKey(event) {
  if (event.ctrlKey || event.metaKey) return event.key.toLowerCase() === "k";
  // A dialog that has just closed may still hold the focus.
  const isTyping = closest(event, "input, textarea, select") && !closest(event, "dialog:not([open])");
  return event.key === "/" && !isTyping;
}

function searchDialogParts() {
  const input = make("input", {
    type: "text", role: "combobox", placeholder: "Search names, steps, headings and notes",
    autocomplete: "off", spellcheck: "false",
    "aria-label": "Search", "aria-controls": "page:hits", "aria-expanded": "false",
  });
  const hits = make("div", { id: "page:hits", role: "listbox", "aria-label": "Results", tabindex: "0", hidden: "" });
  const status = make("p", { role: "status" });
  const box = make("div", { class: "icon-search" }, input);
  const dialog = make("dialog", { class: "search", "aria-label": "Search" }, box, hits, status);
  return { input, hits, status, dialog };
}

whenReady(() => {
  const { input, hits, status, dialog } = searchDialogParts();
  /** @type {Searchable[] | undefined} */
  let pages;
  let isLoading = false;
  let active = 0;

  /** @param {number} index One past either end of the list is the hit at its other end. */
  const activate = (index) => {
    const links = all("a", hits);
    active = links.length ? (index + links.length) % links.length : 0;
    links.forEach((link, i) => link.setAttribute("aria-selected", String(i === active)));
    links[active]?.scrollIntoView({ block: "nearest" });
    input.setAttribute("aria-activedescendant", links[active]?.id ?? "");
  };
  const update = () => {
    if (!pages) return;
    const query = input.value;
    const found = rank(pages, query, MOST_HITS);
    hits.replaceChildren(...found.map((hit, index) => hitLink(hit, query, index)));
    hits.hidden = !found.length;
    input.setAttribute("aria-expanded", String(!hits.hidden));
    status.textContent = searchStatus(found, query);
    activate(0);
  };
  const loadIndex = () => {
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
  const open = () => {
    dialog.showModal();
    input.select();
    if (!isLoading && !window.btdocIndex) loadIndex();
  };

  listen(input, "input", update);
  listen(input, "keydown", (event) => {
    if (event.isComposing) return;
    if (event.key === "Enter") all("a", hits)[active]?.click();
    else if (event.key === "ArrowDown") activate(active + 1);
    else if (event.key === "ArrowUp") activate(active - 1);
    else return;
    event.preventDefault();
  });
  listen(dialog, "click", (event) => {
    const isOnBackdrop = event.target === dialog;
    if (isOnBackdrop || closest(event, "a")) dialog.close();
  });
  listen(document, "keydown", (event) => {
    if (!isSearchKey(event)) return;
    event.preventDefault();
    if (!dialog.open) open();
  });
  const opener = iconButton("finder icon-search", "Search", open);
  opener.append(make("span", {}, "Search"), make("kbd", {}, "/"));
  one(".brand").after(opener);
  document.body.append(dialog);
});
