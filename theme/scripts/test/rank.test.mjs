import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./load.mjs";

const { prepareIndex, rank } = load(["rank"], "{ prepareIndex, rank }");

const page = (title, description, ...places) => [title + ".html", title, "Skill", "x.md", description, places];
const pages = prepareIndex([
  page("in-notes", "", ["node:1", "Other", "Do a code review"]),
  page("in-description", "Does a code review"),
  page("in-label", "", ["node:1", "Code review", ""]),
  page("code-review", ""),
  page("Größe", "変更を確かめる"),
]);
const titles = (query, most = 9) => rank(pages, query, most).map((hit) => hit.page[1] + (hit.place ? "#" : ""));

test("names rank above labels, descriptions and notes", () => {
  assert.deepEqual(titles("code review"), ["code-review", "in-label#", "in-description", "in-notes#"]);
  assert.deepEqual(titles("review code", 1), ["code-review"]);
});

test("case, accents and missing spaces do not matter", () => {
  for (const query of ["GROSSE", "größe", "確か"]) assert.deepEqual(titles(query), ["Größe"]);
});

test("every word must match", () => {
  for (const query of ["code zebra", " ", "(["]) assert.deepEqual(titles(query), []);
});
