import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { indexWords } from "../search/words.js";

test("a query is cut as the index is", () => {
  const cases = JSON.parse(readFileSync(new URL("../../../testdata/search-words.json", import.meta.url), "utf8"));
  for (const [text, words] of cases) assert.deepEqual(indexWords(text), words);
});
