// Ranks the search index against a query. It does not touch the page.

/**
 * @typedef {{page: IndexedPage, title: string, about: string, texts: string[], notes: string[], whole: string}} Searchable
 * @typedef {{page: IndexedPage, place?: IndexedPlace, score: number}} Hit
 */

/** @type {Record<string, string>} */
const PLAIN_LETTERS = { ß: "ss", ø: "o", ł: "l", đ: "d", æ: "ae", œ: "oe", ı: "i", ς: "σ" };

/**
 * Drops case and accents, and reads a hyphen as a space.
 * @param {string} text
 */
function foldText(text) {
  const lower = text.toLowerCase().replace(/[-_]/g, " ");
  if (!/[^ -~]/.test(lower)) return lower;
  return lower.normalize("NFKD").replace(/\p{Mn}/gu, "").replace(/[ßøłđæœıς]/g, (letter) => PLAIN_LETTERS[letter]);
}

/**
 * @param {IndexedPage[]} index
 * @returns {Searchable[]}
 */
function prepareIndex(index) {
  return index.map((page) => {
    const title = foldText(page[1]);
    const about = foldText(page[3] + " " + page[4]);
    const texts = page[5].map((place) => foldText(place[1]));
    const notes = page[5].map((place) => foldText(place[2]));
    return { page, title, about, texts, notes, whole: [title, about, ...texts, ...notes].join("\n") };
  });
}

/**
 * Scores from 0, if a term is missing, to 4, if text is the query.
 * @param {string} text
 * @param {string[]} terms
 * @param {string} phrase
 */
function closeness(text, terms, phrase) {
  for (const term of terms) if (!text.includes(term)) return 0;
  const at = text.indexOf(phrase);
  if (at < 0) return 1;
  return (at === 0 || text[at - 1] === " " ? 3 : 1.5) + phrase.length / text.length;
}

/**
 * Returns the best hits: names, then labels and headings, then descriptions, then notes.
 * Terms match anywhere in a word, since some scripts have no spaces.
 * @param {Searchable[]} pages
 * @param {string} query
 * @param {number} most
 */
function rank(pages, query, most) {
  const terms = foldText(query).split(/\s+/).filter(Boolean);
  const phrase = terms.join(" ");
  /** @type {Hit[]} */
  const best = [];
  /** @type {(score: number, page: IndexedPage, place?: IndexedPlace) => void} */
  const offer = (score, page, place) => {
    if (!score || (best.length === most && score <= best[most - 1].score)) return;
    const at = best.findIndex((hit) => hit.score < score);
    best.splice(at < 0 ? best.length : at, 0, { page, place, score });
    best.length = Math.min(best.length, most);
  };
  for (const { page, title, about, texts, notes, whole } of terms.length ? pages : []) {
    if (!closeness(whole, terms, phrase)) continue;
    let found = 0;
    // Once there are hits enough, a file that has had a few need not be read on.
    for (let i = 0; i < texts.length && (found < 3 || best.length < most); i++) {
      const score = 3 * closeness(texts[i], terms, phrase) || (notes[i] ? closeness(texts[i] + " " + notes[i], terms, phrase) : 0);
      // Later hits in one file count for less, so that other files get a turn.
      if (score) offer(score / (1 + found++ / 4), page, page[5][i]);
    }
    offer(10 * closeness(title, terms, phrase) || 2.5 * closeness(title + " " + about, terms, phrase) || (found ? 0 : 0.5), page);
  }
  return best;
}
