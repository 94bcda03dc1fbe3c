// The catalog's filters, and the buttons that copy a plugin's install commands.

import { pageOf, replaceAddress } from "../page/address.js";
import { all, button, listen, one } from "../page/dom.js";
import { foldText } from "../search/words.js";

/**
 * Returns a test for whether a row has every effect that is ticked. If "No approval found" is ticked,
 * only effects without an approval count, and the row must have at least one.
 * @param {FormData} chosen
 */
function effectFilter(chosen) {
  const wanted = chosen.getAll("effect").map(String);
  const onlyUnapproved = chosen.has("unapproved");
  /** @param {DOMStringMap} row */
  return (row) => {
    const listed = onlyUnapproved ? row.unapproved : row.effects;
    if (!listed) return !onlyUnapproved && wanted.length === 0;
    return wanted.every((kind) => listed.split(",").includes(kind));
  };
}

/** @param {FormData} chosen */
function termsOf(chosen) {
  return foldText(String(chosen.get("text"))).split(" ").filter(Boolean);
}

/**
 * Returns a test for whether a row of the catalog passes the filters.
 * @param {FormData} chosen
 */
function catalogFilter(chosen) {
  const [type, plugin, tag, size] = ["type", "plugin", "tag", "size"].map((name) => String(chosen.get(name) ?? ""));
  const terms = termsOf(chosen);
  const [fewest, most] = (size || "0-Infinity").split("-").map(Number);
  const traits = chosen.getAll("trait").map(String);
  const hasEffects = effectFilter(chosen);
  /**
   * @param {DOMStringMap} row
   * @param {string} words
   */
  return (row, words) => {
    const tokens = Number(row.tokens);
    const isOfKind = (!type || row.type === type) && (!plugin || row.plugin === plugin);
    const isOfSize = tokens >= fewest && tokens < most;
    const isTagged = !tag || !!row.tags?.split(",").includes(tag);
    const hasTraits = traits.every((trait) => row.traits?.includes(trait));
    const hasTerms = terms.every((term) => words.includes(term));
    return [isOfKind, isOfSize, isTagged, hasTraits, hasEffects(row), hasTerms].every(Boolean);
  };
}

/** @param {FormData} chosen */
function keepFiltersInAddress(chosen) {
  const query = new URLSearchParams();
  for (const [name, value] of chosen) if (value) query.append(name, String(value));
  replaceAddress(pageOf(location.href) + (query.size ? "?" + query : "") + location.hash);
}

/** @param {HTMLFormElement} form */
function takeFiltersFromAddress(form) {
  const query = new URLSearchParams(location.search);
  for (const input of form.querySelectorAll("input")) {
    if (input.type === "checkbox") input.checked = query.getAll(input.name).includes(input.value);
    else input.value = query.get(input.name) ?? "";
  }
  for (const select of form.querySelectorAll("select")) {
    const value = query.get(select.name) ?? "";
    // An address may name a plugin or a tag that is gone. It then shows as chosen, and matches nothing.
    if (![...select.options].some((option) => option.value === value)) select.add(new Option(value, value));
    select.value = value;
  }
}

class CatalogRow {
  /** @param {HTMLElement} item */
  constructor(item) {
    this.item = item;
    this.data = { ...item.dataset };
    this.paragraph = one("p", item);
    this.summary = this.paragraph.textContent;
    this.shownWords = foldText([...item.children].map((child) => child.textContent).join(" "));
    this.words = `${this.shownWords} ${foldText(this.data.description ?? "")}`;
  }

  /**
   * Shows the whole description if a term is only in the part that is cut off.
   * @param {string[]} terms
   */
  showMatch(terms) {
    const isInSight = terms.every((term) => this.shownWords.includes(term));
    const text = isInSight ? this.summary : this.data.description ?? this.summary;
    if (this.paragraph.textContent !== text) this.paragraph.textContent = text;
  }
}

export function startCatalogFilters() {
  const [form] = all(".filters");
  if (!(form instanceof HTMLFormElement)) return;
  const rows = all(".catalog li").map((item) => new CatalogRow(item));
  const apply = () => {
    const chosen = new FormData(form);
    const passes = catalogFilter(chosen);
    const terms = termsOf(chosen);
    let count = 0;
    for (const row of rows) {
      const isShown = passes(row.data, row.words);
      if (row.item.hidden === isShown) row.item.hidden = !isShown;
      if (!isShown) continue;
      row.showMatch(terms);
      count++;
    }
    one("output", form).textContent = `${count} of ${rows.length}`;
  };
  form.hidden = false;
  listen(form, "input", () => {
    apply();
    keepFiltersInAddress(new FormData(form));
  });
  listen(form, "submit", (event) => event.preventDefault());
  takeFiltersFromAddress(form);
  apply();
}

export function addCopyButtons() {
  for (const commands of all(".install pre")) {
    const copy = button("Copy", async () => {
      try {
        await navigator.clipboard.writeText(commands.textContent);
        copy.textContent = "Copied";
      } catch {
        getSelection()?.selectAllChildren(commands);
        copy.textContent = "Selected";
      }
    });
    commands.after(copy);
  }
}
