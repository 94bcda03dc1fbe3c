import assert from "node:assert/strict";
import { test } from "node:test";
import { replay } from "../walk/run.js";

const node = (kind, id, ...children) => ({ kind, id, children, attempts: 2 });
const [a, b] = [node("action", "a"), node("action", "b")];

/** Expects the states as "id:state", then the node that is asked about. */
function expect(root, answers, want) {
  const { states, asking } = replay(root, answers);
  const got = [...states].map(([id, state]) => `${id}:${state}`).sort();
  assert.equal([...got, ...(asking ? [asking.id + "?"] : [])].join(" "), want);
}

for (const kind of ["check", "action", "ask", "delegate"]) {
  test(`${kind} ends as the reader says`, () => {
    expect(node(kind, "x"), [], "x:running x?");
    expect(node(kind, "x"), [true], "x:succeeded");
    expect(node(kind, "x"), [false], "x:failed");
  });
}

test("sequence stops at the first failure", () => {
  const root = node("sequence", "x", a, b);
  expect(root, [true], "a:succeeded b:running x:running b?");
  expect(root, [false], "a:failed b:skipped x:failed");
  expect(root, [true, true], "a:succeeded b:succeeded x:succeeded");
});

test("fallback moves on until one succeeds", () => {
  const root = node("fallback", "x", a, b);
  expect(root, [true], "a:succeeded b:skipped x:succeeded");
  expect(root, [false], "a:failed b:running x:running b?");
  expect(root, [false, false], "a:failed b:failed x:failed");
});

test("parallel runs every child, and needs them all", () => {
  const root = node("parallel", "x", a, b);
  expect(root, [], "a:running b:running x:running a?");
  expect(root, [false, true], "a:failed b:succeeded x:failed");
  expect(root, [true, true], "a:succeeded b:succeeded x:succeeded");
});

test("retry counts attempts in all, and starts each afresh", () => {
  const root = node("retry", "x", node("sequence", "s", a, b));
  expect(root, [true, false], "a:running s:running x:running a?");
  assert.equal(replay(root, [false]).rounds.get("x"), 2);
  expect(root, [false, false], "a:failed b:skipped s:failed x:failed");
  expect(root, [false, true, true], "a:succeeded b:succeeded s:succeeded x:succeeded");
});

test("repeat asks its condition after each pass", () => {
  const root = node("repeat", "x", a);
  expect(root, [true], "a:succeeded x:running x?");
  expect(root, [true, false], "a:running x:running a?");
  expect(root, [true, false, true, true], "a:succeeded x:succeeded");
  expect(root, [false], "a:failed x:failed");
});

test("guard must hold on entry and throughout", () => {
  const root = node("fallback", "f", node("guard", "x", node("guard", "y", a)), b);
  expect(root, [false], "a:skipped b:running f:running x:failed y:skipped b?");
  assert.deepEqual(replay(root, [true, true]).guards.map(({ id }) => id), ["x", "y"]);
  expect(root, [true, true, "x"], "a:skipped b:running f:running x:failed y:skipped b?");
  expect(root, [true, true, "y"], "a:skipped b:running f:running x:failed y:failed b?");
  assert.deepEqual(replay(root, [true, true, "x"]).guards, []);
});

test("approval that is refused fails without running its child", () => {
  const root = node("approval", "x", a);
  expect(root, [false], "a:skipped x:failed");
  expect(root, [true, true], "a:succeeded x:succeeded");
});

test("a faulty tree still ends", () => {
  expect({ ...node("retry", "x"), attempts: 2e9 }, [], "x:failed");
  expect(node("repeat", "x"), [], "x:failed");
});
