// Ranks the search index against a query. It does not touch the page.

/**
 * @typedef {object} Searchable A page of the index, with its text folded.
 * @property {IndexedPage} page
 * @property {string} title
 * @property {string} about Its path and description.
 * @property {string[]} texts The label or heading of each place.
 * @property {string[]} notes The notes of each place.
 * @property {string} whole All of these.
 *
 * @typedef {{terms: string[], phrase: string}} Query The words that are sought, one by one and together.
 * @typedef {{page: IndexedPage, place?: IndexedPlace, score: number}} Hit
 */

/** How close a text is that has the terms apart, or the whole phrase inside a word, or at the start of one. */
const TERMS_APART = 1;
const PHRASE_IN_WORD = 1.5;
const PHRASE_AT_WORD = 3;

/** What closeness is multiplied by, for each part of a page. For notes it is 1. */
const TITLE_WEIGHT = 10;
const LABEL_WEIGHT = 3;
const ABOUT_WEIGHT = 2.5;

/** The score of a page that has all the terms, but in no one part. */
const SCATTERED_SCORE = 0.5;

/** Each hit in a file adds this to what its later ones are divided by, so that other files get a turn. */
const REPEAT_PENALTY = 0.25;

/** Once there are hits enough, a file that has had this many is not read on. */
const ENOUGH_IN_ONE_FILE = 3;

/** @type {Record<string, string>} */
const PLAIN_LETTERS = { ß: "ss", ø: "o", ł: "l", đ: "d", æ: "ae", œ: "oe", ı: "i", ς: "σ" };

/**
 * Drops case and accents, and reads a hyphen as a space.
 * @param {string} text
 */
function foldText(text) {
  const lower = text.toLowerCase().replace(/[-_]/g, " ");
  const isASCII = !/[^ -~]/.test(lower);
  if (isASCII) return lower;
  const unaccented = lower.normalize("NFKD").replace(/\p{Mn}/gu, "");
  return unaccented.replace(/[ßøłđæœıς]/g, (letter) => PLAIN_LETTERS[letter]);
}

/**
 * @param {IndexedPage[]} index
 * @returns {Searchable[]}
 */
function prepareIndex(index) {
  return index.map((page) => {
    const [, name, , path, description, places] = page;
    const title = foldText(name);
    const about = foldText(path + " " + description);
    const texts = places.map(([, text]) => foldText(text));
    const notes = places.map(([, , note]) => foldText(note));
    return { page, title, about, texts, notes, whole: [title, about, ...texts, ...notes].join("\n") };
  });
}

/**
 * Scores from 0, if a term is missing, to 4, if text is the query.
 * @param {string} text
 * @param {Query} query
 */
function closeness(text, { terms, phrase }) {
  for (const term of terms) {
    if (!text.includes(term)) return 0;
  }
  const at = text.indexOf(phrase);
  if (at < 0) return TERMS_APART;
  const startsWord = at === 0 || text[at - 1] === " ";
  const shareOfText = phrase.length / text.length;
  return (startsWord ? PHRASE_AT_WORD : PHRASE_IN_WORD) + shareOfText;
}

/**
 * Scores a node or heading by its own text, or failing that with its notes.
 * @param {string} text
 * @param {string} notes
 * @param {Query} query
 */
function placeScore(text, notes, query) {
  const inText = closeness(text, query);
  if (inText) return LABEL_WEIGHT * inText;
  return notes ? closeness(text + " " + notes, query) : 0;
}

/**
 * Scores a page by its title, or failing that with its path and description.
 * @param {Searchable} page
 * @param {Query} query
 */
function pageScore({ title, about }, query) {
  const inTitle = closeness(title, query);
  if (inTitle) return TITLE_WEIGHT * inTitle;
  return ABOUT_WEIGHT * closeness(title + " " + about, query);
}

/**
 * Puts a hit among the best, after those that score as much, and keeps no more than most.
 * @param {Hit[]} best
 * @param {number} most
 * @param {Hit} hit
 */
function keepIfBest(best, most, hit) {
  let at = best.length;
  while (at > 0 && best[at - 1].score < hit.score) at--;
  if (at === most) return;
  best.splice(at, 0, hit);
  if (best.length > most) best.pop();
}

/**
 * Returns the best hits: names, then labels and headings, then descriptions, then notes.
 * Terms match anywhere in a word, since some scripts have no spaces.
 * @param {Searchable[]} pages
 * @param {string} typed
 * @param {number} most
 */
function rank(pages, typed, most) {
  const terms = foldText(typed).split(/\s+/).filter(Boolean);
  if (!terms.length) return [];
  const query = { terms, phrase: terms.join(" ") };
  /** @type {Hit[]} */
  const best = [];
  for (const searchable of pages) {
    const { page, texts, notes, whole } = searchable;
    if (!closeness(whole, query)) continue;
    const [, , , , , places] = page;
    let found = 0;
    for (let i = 0; i < places.length; i++) {
      const hasHadItsTurn = found >= ENOUGH_IN_ONE_FILE && best.length >= most;
      if (hasHadItsTurn) break;
      const score = placeScore(texts[i], notes[i], query);
      if (!score) continue;
      keepIfBest(best, most, { page, place: places[i], score: score / (1 + found * REPEAT_PENALTY) });
      found++;
    }
    const score = pageScore(searchable, query);
    if (score) keepIfBest(best, most, { page, score });
    else if (!found) keepIfBest(best, most, { page, score: SCATTERED_SCORE });
  }
  return best;
}
