// Looks a query up in the index that site/pages/search writes. It does not touch the page.
// The words files give candidates. The text files then confirm them, a few files at a time.

import { findsLongerWords, foldText, hasWordStart, indexWords, IS_UNSPACED, shardOf } from "./words.js";

/**
 * @typedef {[string, string, string]} IndexedPart Its anchor, heading and text.
 * @typedef {[string, string, string, string, IndexedPart[]]} IndexedPage Its address, title, type, path and parts.
 * @typedef {{wordSizes: number[], textStarts: number[], partCounts: number[], names: string}} IndexLayout
 * @typedef {(name: string) => Promise<any>} LoadFile
 * @typedef {{candidate: Candidate, page: IndexedPage, part: IndexedPart, score: number, isPhrase: boolean}} Hit
 *
 * @typedef {object} Candidate
 * @property {number} page
 * @property {number} part
 * @property {number} score
 * @property {number[]} [pageParts] The parts of all the candidates in its page.
 * @property {boolean} [isScattered] Whether it stands for a whole page, of which no one part has all the words.
 */

/** What a word scores by where it stands: in text, a description, a heading or a name. */
const WORD_SCORES = [1, 2.5, 4, 8];
/** A word that only starts with the one sought gets this share of the score. */
const LONGER_WORD_SHARE = 0.6;
const EXACT_NAME_SCORE = 1000;
/** What a part gains by holding the words in their order: in its text, in its heading, or as all of its heading. */
const PHRASE_SCORES = { text: 20, heading: 40, whole: 60 };

/** Bytes of words files that one query may load. Its other words are checked in the text. */
const WORDS_BUDGET = 300000;
/** Each batch of results loads at most so many text files, and confirms at most so many candidates. */
const BATCH_FILES = 6;
const BATCH_CANDIDATES = 60;
/** How many text files are loaded at a time in search of a phrase. */
const PHRASE_FILES = 12;
/** Each hit in a page lowers the scores of its later hits at this rate, so that other pages get a turn. */
const REPEAT_PENALTY = 0.25;

/**
 * Calls use for each part that a posting lists.
 * @param {string} posting
 * @param {(part: number, weight: number) => void} use
 */
function readPosting(posting, use) {
  const [lastDigit, moreDigits, base] = [40, 93, 32];
  let [part, number, scale] = [0, 0, 1];
  for (let at = 0; at < posting.length; at++) {
    const digit = posting.charCodeAt(at);
    if (digit >= moreDigits) {
      number += (digit - moreDigits) * scale;
      scale *= base;
      continue;
    }
    number += (digit - lastDigit) * scale;
    part += Math.floor(number / WORD_SCORES.length);
    use(part, number % WORD_SCORES.length);
    number = 0;
    scale = 1;
  }
}

/**
 * Returns a word's score in each of the site's parts.
 * @param {string} shard Words and their postings in turn.
 * @param {string} word
 * @param {number} parts
 */
function scoresOf(shard, word, parts) {
  const scores = new Float32Array(parts);
  const entries = shard.split(" ");
  const takesLonger = findsLongerWords(word);
  for (let i = 0; i < entries.length; i += 2) {
    const matches = takesLonger ? entries[i].startsWith(word) : entries[i] === word;
    if (!matches) continue;
    const share = entries[i] === word ? 1 : LONGER_WORD_SHARE;
    readPosting(entries[i + 1], (part, weight) => {
      scores[part] = Math.max(scores[part], share * WORD_SCORES[weight]);
    });
  }
  return scores;
}

/**
 * Returns the parts that have all the words, best first, and then the pages that have them only in several parts.
 * @param {Float32Array[]} words The scores of each.
 * @param {string} name The query, as the layout would have it among the names.
 * @param {IndexLayout} layout
 */
function candidatesOf(words, name, { partCounts, names }) {
  /** @type {Candidate[]} */
  const found = [];
  const namesByPage = names.split("\n");
  let first = 0;
  partCounts.forEach((count, page) => {
    /** @type {number[]} */
    const pageParts = [];
    for (let part = 0; part < count; part++) {
      let sum = 0;
      let least = Infinity;
      for (let i = 0; i < words.length && least; i++) {
        sum += words[i][first + part];
        least = Math.min(least, words[i][first + part]);
      }
      if (!least) continue;
      const isNamed = part === 0 && namesByPage[page].includes(name);
      const penalty = 1 + pageParts.length * REPEAT_PENALTY * words.length / sum;
      found.push({ page, part, pageParts, score: sum / words.length / penalty + (isNamed ? EXACT_NAME_SCORE : 0) });
      pageParts.push(part);
    }
    const isInPage = (/** @type {Float32Array} */ scores) => scores.subarray(first, first + count).some(Boolean);
    const isScattered = !pageParts.length && words.every(isInPage);
    if (isScattered) found.push({ page, part: 0, score: 0, isScattered });
    first += count;
  });
  return found.sort((a, b) => b.score - a.score);
}

/**
 * Chooses the words to look up, longest first since those are the rarest.
 * @param {string[]} words
 * @param {IndexLayout} layout
 */
function wordsToLookUp(words, { wordSizes }) {
  // A short last word may be unfinished, and only the text can tell what starts with it.
  const last = words[words.length - 1];
  const whole = words.filter((word) => word !== last || findsLongerWords(word) || words.length === 1);
  const shards = new Set();
  let bytes = 0;
  return [...new Set(whole.length ? whole : words)].sort((a, b) => b.length - a.length).filter((word, index) => {
    const shard = shardOf(word, wordSizes.length);
    const added = shards.has(shard) ? 0 : wordSizes[shard];
    if (index > 0 && bytes + added > WORDS_BUDGET) return false;
    shards.add(shard);
    bytes += added;
    return true;
  });
}

/**
 * Returns the number of the text file that has a candidate's page.
 * @param {Candidate} candidate
 * @param {IndexLayout} layout
 */
function textFileOf({ page }, { textStarts }) {
  return textStarts.findLastIndex((start) => start <= page);
}

/**
 * Groups candidates by their text files, in the order of each file's first.
 * @param {Candidate[]} candidates
 * @param {IndexLayout} layout
 */
function byTextFile(candidates, layout) {
  /** @type {Map<number, Candidate[]>} */
  const groups = new Map();
  for (const candidate of candidates) {
    const file = textFileOf(candidate, layout);
    const group = groups.get(file) ?? [];
    group.push(candidate);
    groups.set(file, group);
  }
  return [...groups.values()];
}

/**
 * Returns the folded text of one part of a page. The first part also has the page's path.
 * @param {IndexedPage} page
 * @param {number} index
 */
function partText([, , , path, parts], index) {
  const [, heading, text] = parts[index];
  return foldText(`${heading} ${text} ${index ? "" : path}`);
}

/** @param {IndexedPage} page */
function pageText(page) {
  const [, , , , parts] = page;
  return parts.map((_, index) => partText(page, index).trim()).join(" ");
}

/** One query's results, which it gives in batches. */
export class Lookup {
  /**
   * @param {string} typed
   * @param {LoadFile} load
   */
  constructor(typed, load) {
    this.load = load;
    this.words = indexWords(typed);
    this.terms = foldText(typed).split(" ").filter(Boolean);
    this.phrase = this.terms.join(" ");
    /** @type {Candidate[] | undefined} Those not yet confirmed. */
    this.waiting = undefined;
    /** @type {Candidate[][] | undefined} Those in which the phrase has not been sought, by text file. */
    this.unsought = undefined;
    /** @type {Set<number>} The pages that have been checked as a whole, after a part lacked a term. */
    this.checkedPages = new Set();
  }

  hasMore() {
    return this.waiting?.length !== 0;
  }

  /** @param {IndexLayout} layout */
  async findCandidates(layout) {
    if (!this.words.length) return [];
    const parts = layout.partCounts.reduce((sum, count) => sum + count, 0);
    const words = await Promise.all(wordsToLookUp(this.words, layout).map(async (word) => (
      scoresOf(await this.load("words-" + shardOf(word, layout.wordSizes.length)), word, parts))));
    return candidatesOf(words, `|${this.words.join(" ")} |`, layout);
  }

  /**
   * Returns the next hits, best first. It is empty only when there are no more.
   * If a file cannot be loaded it throws, and can be called again.
   * @returns {Promise<Hit[]>}
   */
  async next() {
    /** @type {IndexLayout} */
    const layout = await this.load("layout");
    this.waiting ??= await this.findCandidates(layout);
    /** @type {Hit[]} */
    let hits = [];
    while (!hits.length && this.waiting.length) hits = await this.confirmBatch(layout);
    return hits.sort((a, b) => b.score - a.score);
  }

  /**
   * Looks through a few more text files, and returns only the hits that have the words in their order.
   * It is for after the first batch, and returns null when no file is left.
   * @returns {Promise<Hit[] | null>}
   */
  async nextPhrases() {
    /** @type {IndexLayout} */
    const layout = await this.load("layout");
    this.unsought ??= byTextFile((this.waiting ?? []).filter((candidate) => !candidate.isScattered), layout);
    const candidates = this.unsought.splice(0, PHRASE_FILES).flat();
    if (!candidates.length) return null;
    const hits = await this.confirmAll(candidates, layout);
    // A later batch may have taken some of them meanwhile.
    const waiting = new Set(this.waiting);
    const phrases = hits.filter((hit) => hit.isPhrase && waiting.delete(hit.candidate));
    this.waiting = [...waiting];
    return phrases;
  }

  /** @param {IndexLayout} layout */
  async confirmBatch(layout) {
    const waiting = this.waiting ?? [];
    const files = new Set();
    let count = 0;
    for (; count < Math.min(waiting.length, BATCH_CANDIDATES); count++) {
      const file = textFileOf(waiting[count], layout);
      if (files.size === BATCH_FILES && !files.has(file)) break;
      files.add(file);
    }
    const batch = waiting.splice(0, count);
    try {
      return await this.confirmAll(batch, layout);
    } catch (failure) {
      this.waiting?.unshift(...batch);
      throw failure;
    }
  }

  /**
   * @param {Candidate[]} candidates
   * @param {IndexLayout} layout
   */
  async confirmAll(candidates, layout) {
    const confirmed = await Promise.all(candidates.map(async (candidate) => {
      const file = textFileOf(candidate, layout);
      const pages = await this.load("text-" + file);
      return this.confirm(candidate, pages[candidate.page - layout.textStarts[file]]);
    }));
    return confirmed.filter((hit) => hit !== null);
  }

  /**
   * Whether a folded text has the query's words in their order. Only the last may be the start of a longer one.
   * @param {string} text
   */
  isPhraseIn(text) {
    const start = IS_UNSPACED.test(this.phrase) ? "" : " ";
    return this.terms.length > 1 && ` ${text}`.includes(start + this.phrase);
  }

  /** @param {string} text Folded. */
  hasTerms(text) {
    return this.terms.every((term) => hasWordStart(text, term));
  }

  /**
   * Makes a page the last candidate if it has the terms only in several parts.
   * The words files cannot tell that of a word that was not looked up.
   * @param {Candidate} candidate One whose part lacks a term.
   * @param {IndexedPage} page
   */
  checkWholePage(candidate, page) {
    if (!candidate.pageParts || this.checkedPages.has(candidate.page)) return;
    this.checkedPages.add(candidate.page);
    const hasHit = candidate.pageParts.some((index) => this.hasTerms(partText(page, index)));
    const isScattered = !hasHit && this.hasTerms(pageText(page));
    if (isScattered) this.waiting?.push({ page: candidate.page, part: 0, score: 0, isScattered });
  }

  /**
   * @param {Candidate} candidate
   * @param {IndexedPage} page
   * @returns {Hit | null}
   */
  confirm(candidate, page) {
    const [, , , , parts] = page;
    const part = parts[candidate.part];
    const heading = foldText(part[1]).trim();
    const text = candidate.isScattered ? pageText(page) : partText(page, candidate.part);
    if (!this.hasTerms(text)) {
      this.checkWholePage(candidate, page);
      return null;
    }
    let bonus = 0;
    if (heading === this.phrase) bonus = PHRASE_SCORES.whole;
    else if (this.isPhraseIn(heading)) bonus = PHRASE_SCORES.heading;
    else if (this.isPhraseIn(text)) bonus = PHRASE_SCORES.text;
    return { candidate, page, part, score: candidate.score + bonus, isPhrase: bonus > 0 };
  }
}
