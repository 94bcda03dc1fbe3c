// The search dialog.

import { all, button, closest, iconButton, listen, make, one, opensElsewhere, siteRoot } from "../page/dom.js";
import { gestureTarget } from "../page/gesture.js";
import { loadIndexFile, receiveIndexFiles } from "./files.js";
import { Lookup } from "./lookup.js";
import { findsLongerWords, foldText } from "./words.js";

/** @import { Hit } from "./lookup.js" */

/** How many hits are added to the list at a time. */
const HITS_AT_A_TIME = 20;

/** How many characters of a hit's text are shown, and how many of them come before the match. */
const EXCERPT_LENGTH = 200;
const EXCERPT_LEAD = 40;

/** A query of so many words may be a phrase, and is sought as one in a few more files. */
const SHORTEST_PHRASE = 3;
/** A query of so many words, or one in quotation marks, is sought as a phrase in every file that may have it. */
const LIKELY_PHRASE = 4;

const KEYS_HINT = "↑ ↓ choose · Enter opens · Esc closes";

/** Spaces and marks, as ranges. A class such as \p{P} takes several milliseconds to compile, for each query. */
const PUNCTUATION = "[\\s!-/:-@[-`{-~\\u2000-\\u2bff\\u3000-\\u303f]";

/**
 * Returns two patterns: one for all of the query's words in their order, and one for any of them.
 * @param {string} query
 */
function patternsOf(query) {
  const words = query.match(/\b[cg]\+\+|\b[cf]#\B|[\p{L}\p{N}\p{M}]+/giu) ?? [];
  const longestFirst = words.toSorted((a, b) => b.length - a.length);
  const telling = longestFirst.filter((word, index) => index === 0 || findsLongerWords(foldText(word)));
  const sources = [words.map(wordPattern).join(PUNCTUATION + "*"), telling.map(wordPattern).join("|")];
  return sources.map((source) => new RegExp(`(${source})`, "i"));
}

/**
 * Returns the source of a pattern for a word, which the text may have with an apostrophe.
 * @param {string} word
 */
function wordPattern(word) {
  return [...word].map((character) => character.replace("+", "\\+")).join("['’]?");
}

/**
 * @param {string} text
 * @param {RegExp[]} patterns
 */
function marked(text, patterns) {
  const pattern = patterns.find((candidate) => candidate.test(text));
  return pattern ? text.split(pattern).map((part, index) => (index % 2 ? make("mark", {}, part) : part)) : [text];
}

/**
 * Shows the part of a text around its best match, from the start of a word.
 * @param {string} text
 * @param {RegExp[]} patterns
 */
function excerpt(text, patterns) {
  const match = patterns.map((pattern) => text.search(pattern)).find((at) => at >= 0) ?? 0;
  let from = Math.max(0, match - EXCERPT_LEAD);
  if (from > 0) from += text.slice(from, match).indexOf(" ") + 1;
  return make("span", {}, from > 0 && "…", ...marked(text.slice(from, from + EXCERPT_LENGTH), patterns));
}

/**
 * @param {Hit} hit
 * @param {RegExp[]} patterns
 * @param {number} index
 */
function hitLink({ page, part }, patterns, index) {
  const [url, title, type, path, parts] = page;
  const [anchor, heading, text] = part;
  const hash = anchor ? "#" + encodeURIComponent(anchor).replace("%3A", ":") : "";
  const isOwn = part === parts[0] || !heading;
  return make("a", { href: siteRoot + url + hash, role: "option", id: "hit:" + index, tabindex: "-1" },
    make("b", {}, ...marked(isOwn ? title : heading, patterns)),
    make("small", {}, (isOwn ? type : "in " + title) + (path === "." ? "" : " · " + path)),
    text.trim() && excerpt(text, patterns));
}

class SearchDialog {
  constructor() {
    this.input = make("input", {
      type: "text", role: "combobox", placeholder: "Search names and text", autocomplete: "off", spellcheck: "false",
      "aria-label": "Search", "aria-controls": "page:hits", "aria-expanded": "false",
    });
    this.list = make("div", { id: "page:hits", role: "listbox", "aria-label": "Results", tabindex: "0", hidden: "" });
    this.status = make("span", { role: "status" }, "Type to search every file.");
    this.more = button("More results", () => this.showMore(), { hidden: "" });
    this.dialog = make("dialog", { class: "search", "aria-label": "Search" },
      make("div", { class: "icon-search" }, this.input), this.list, make("p", {}, this.status, this.more));
    this.lookup = new Lookup("", loadIndexFile);
    /** @type {Hit[]} All that are found. The list has the first of them. */
    this.hits = [];
    /** @type {Promise<void>} Settles when the list is that of the query. */
    this.ready = Promise.resolve();
    this.active = 0;
    listen(this.input, "input", () => {
      this.ready = this.update();
    });
    for (const part of [this.input, this.list]) listen(part, "keydown", (event) => this.takeKey(event));
    listen(this.dialog, "click", (event) => {
      // A drag that selects the query and ends outside the dialog makes a click on it too.
      const isOnBackdrop = event.target === this.dialog && gestureTarget === this.dialog;
      if (isOnBackdrop || closest(event, "a") && !opensElsewhere(event)) this.dialog.close();
    });
  }

  open() {
    if (!this.dialog.open) this.dialog.showModal();
    this.input.select();
    const { lookup } = this;
    loadIndexFile("layout").catch(() => this.sayFailure(lookup));
  }

  /** @param {Lookup} lookup Nothing is said if the query has changed since. */
  sayFailure(lookup) {
    if (lookup === this.lookup) this.say("The search index could not be loaded.");
  }

  /** @param {string} text */
  say(text) {
    this.status.textContent = text;
    this.dialog.removeAttribute("aria-busy");
  }

  async update() {
    const query = this.input.value;
    const lookup = new Lookup(query, loadIndexFile);
    this.lookup = lookup;
    this.status.textContent = "Searching…";
    this.dialog.setAttribute("aria-busy", "true");
    const hits = await lookup.next().catch(() => null);
    if (lookup !== this.lookup) return;
    this.show(hits ?? []);
    if (!hits) {
      this.more.hidden = true;
      this.sayFailure(lookup);
      return;
    }
    const isQuoted = /["“”]/.test(query) && lookup.terms.length > 1;
    const mayBePhrase = isQuoted || lookup.terms.length >= SHORTEST_PHRASE;
    if (!hits.length || !mayBePhrase) return;
    const rounds = isQuoted || lookup.terms.length >= LIKELY_PHRASE ? Infinity : 1;
    const seeking = this.seekPhrase(lookup, rounds).catch(() => this.sayFailure(lookup));
    if (isQuoted) await seeking; // Without quotation marks, Enter does not wait for the search to end.
  }

  /**
   * Puts the later candidates that have the phrase at the top of the list, until they fill it.
   * @param {Lookup} lookup
   * @param {number} rounds How often more files may be loaded.
   */
  async seekPhrase(lookup, rounds) {
    this.say("Looking for these words in their order…");
    const isFull = () => this.hits.filter((hit) => hit.isPhrase).length >= HITS_AT_A_TIME;
    for (let round = 0; round < rounds && this.dialog.open && !isFull(); round++) {
      const phrases = await lookup.nextPhrases();
      if (lookup !== this.lookup) return;
      if (!phrases) break;
      if (phrases.length) this.insert(phrases);
    }
    this.offerMore();
    this.say(KEYS_HINT);
  }

  /**
   * Sorts more hits into the list. If the reader has moved to one, it stays the active one.
   * @param {Hit[]} hits
   */
  insert(hits) {
    const chosen = this.active > 0 ? this.hits[this.active] : null;
    this.list.replaceChildren();
    this.hits = [...this.hits, ...hits].sort((a, b) => b.score - a.score);
    const active = chosen ? this.hits.indexOf(chosen) : 0;
    while (this.list.childElementCount <= active) this.showUnshown();
    this.activate(active);
  }

  /** @param {Hit[]} hits */
  show(hits) {
    this.hits = hits;
    this.list.replaceChildren();
    this.showUnshown();
    this.activate(0);
    if (hits.length) this.say(KEYS_HINT);
    else this.say(this.lookup.words.length ? whyNothing(this.lookup) : "Type to search every file.");
  }

  unshown() {
    return this.hits.slice(this.list.childElementCount);
  }

  offerMore() {
    this.more.hidden = !this.unshown().length && !this.lookup.hasMore();
  }

  showUnshown() {
    const patterns = patternsOf(this.input.value);
    for (const hit of this.unshown().slice(0, HITS_AT_A_TIME)) {
      this.list.append(hitLink(hit, patterns, this.list.childElementCount));
    }
    this.list.hidden = !this.list.childElementCount;
    this.input.setAttribute("aria-expanded", String(!this.list.hidden));
    this.offerMore();
  }

  async showMore() {
    const listsEarlierQuery = this.dialog.hasAttribute("aria-busy");
    if (listsEarlierQuery) return;
    const { lookup } = this;
    const firstNew = this.list.childElementCount;
    const hits = this.unshown().length ? [] : await lookup.next().catch(() => null);
    if (lookup !== this.lookup) return;
    if (!hits) {
      this.sayFailure(lookup);
      return;
    }
    this.say(KEYS_HINT);
    this.hits.push(...hits);
    this.showUnshown();
    this.activate(Math.min(firstNew, this.list.childElementCount - 1));
    this.input.focus();
  }

  /** @param {number} index One past either end of the list is the hit at its other end. */
  activate(index) {
    const links = all("a", this.list);
    this.active = links.length ? (index + links.length) % links.length : 0;
    links.forEach((link, i) => link.setAttribute("aria-selected", String(i === this.active)));
    links[this.active]?.scrollIntoView({ block: "nearest" });
    for (const part of [this.input, this.list]) {
      part.setAttribute("aria-activedescendant", links[this.active]?.id ?? "");
    }
  }

  /** Waits for the query's hits, and opens none if the query changes meanwhile. */
  async openActive() {
    const { lookup } = this;
    await this.ready;
    if (this.dialog.open && lookup === this.lookup) all("a", this.list)[this.active]?.click();
  }

  /** @param {KeyboardEvent} event */
  takeKey(event) {
    if (event.isComposing) return;
    const isAtEnd = this.active === this.list.childElementCount - 1;
    if (event.key === "Enter") this.openActive();
    else if (event.key === "ArrowDown" && isAtEnd && !this.more.hidden) this.showMore();
    else if (event.key === "ArrowDown") this.activate(this.active + 1);
    else if (event.key === "ArrowUp") this.activate(this.active - 1);
    else return;
    event.preventDefault();
  }
}

/** @param {Lookup} lookup */
function whyNothing({ words }) {
  if (words.length > 1) return "No file has all of these words.";
  return findsLongerWords(words[0]) ? "No word starts with that." : "Type a little more.";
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

export function addSearch() {
  const search = new SearchDialog();
  receiveIndexFiles(() => {
    search.ready = search.update();
  });
  listen(document, "keydown", (event) => {
    if (!isSearchKey(event)) return;
    event.preventDefault();
    search.open();
  });
  const opener = iconButton("finder icon-search", "Search", () => search.open());
  opener.append(make("span", {}, "Search"), make("kbd", {}, "/"));
  one(".brand").after(opener);
  document.body.append(search.dialog);
}
