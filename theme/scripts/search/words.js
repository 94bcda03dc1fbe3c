// Cuts text into the words of the search index, as site/pages/search/words.go does. It does not touch the page.

/** @type {Record<string, string>} */
const PLAIN_LETTERS = { ß: "ss", ø: "o", ł: "l", đ: "d", æ: "ae", œ: "oe", ı: "i", ς: "σ" };

/** Chinese, Japanese and Thai put no spaces between words. */
const UNSPACED = "\\u3040-\\u30ff\\u3400-\\u9fff\\u0e00-\\u0e7f";
export const IS_UNSPACED = new RegExp(`^[${UNSPACED}]`, "u");
const SCRIPT_RUN = new RegExp(`[${UNSPACED}]+|[^ ${UNSPACED}]+`, "gu");

/** A longer word is indexed by its start. */
const LONGEST_WORD = 24;

/** Words that share so many characters at their start are in one file of the index. */
const LEADING_CHARACTERS = 3;

/**
 * Makes one word of those that have a mark in them: "don't" is "dont", "c++" is "cpp" and "c#" is "csharp".
 * @param {string} text In lower case.
 */
function spellMarks(text) {
  const joined = text.replace(/([a-z])['’]([a-z]{1,2})\b/g, "$1$2");
  return joined.replace(/\b([cg])\+\+/g, "$1pp ").replace(/\b([cf])#\B/g, "$1sharp");
}

/**
 * Drops case and accents, and leaves one space for each stretch of punctuation.
 * @param {string} text
 */
export function foldText(text) {
  const isASCII = !/[^ -~]/.test(text);
  if (isASCII) return spellMarks(text.toLowerCase()).replace(/[^a-z0-9]+/g, " ");
  const unaccented = text.normalize("NFKD").toLowerCase().replace(/\p{Mn}/gu, "");
  const plain = unaccented.replace(/[ßøłđæœıς]/g, (letter) => PLAIN_LETTERS[letter]);
  return spellMarks(plain).replace(/[^\p{L}\p{N}\p{M}]+/gu, " ");
}

/**
 * In a script without spaces, each character makes a word with the next.
 * @param {string} text
 */
export function indexWords(text) {
  return (foldText(text).match(SCRIPT_RUN) ?? []).flatMap((run) => {
    const characters = [...run];
    if (!IS_UNSPACED.test(run)) return [characters.slice(0, LONGEST_WORD).join("")];
    return characters.map((character, at) => character + (characters[at + 1] ?? ""));
  });
}

/**
 * Whether a word of a text starts with a term. Both are folded. In a script without spaces, a word may start anywhere.
 * @param {string} text
 * @param {string} term
 */
export function hasWordStart(text, term) {
  if (IS_UNSPACED.test(term)) return text.includes(term);
  for (let at = text.indexOf(term); at >= 0; at = text.indexOf(term, at + 1)) {
    const before = text[at - 1] ?? " ";
    if (before === " " || IS_UNSPACED.test(before)) return true;
  }
  return false;
}

/**
 * Returns which of so many files holds a word.
 * @param {string} word
 * @param {number} shards
 */
export function shardOf(word, shards) {
  let hash = 0;
  for (const character of [...word].slice(0, LEADING_CHARACTERS)) {
    hash = (hash * 31 + (character.codePointAt(0) ?? 0)) % 1000003;
    if (IS_UNSPACED.test(character)) break;
  }
  return hash % shards;
}

/**
 * Whether the index can find the longer words that start with this one.
 * @param {string} word
 */
export function findsLongerWords(word) {
  return IS_UNSPACED.test(word) || [...word].length >= LEADING_CHARACTERS;
}
