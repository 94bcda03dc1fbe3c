import assert from "node:assert/strict";
import { test } from "node:test";
import { replay } from "../walk/run.js";

const node = (kind, id, ...children) => ({ kind, id, children, attempts: 2 });
const action = (id) => node("action", id);
const delegate = (id, file) => ({ ...node("delegate", id), file });

/** Copies a file's tree as a page does, with ids that start with its Delegate's. */
function copyOf({ id, file, children, ...rest }, prefix) {
  const callee = file ? { file, root: null } : null;
  return { ...rest, id: prefix + id, callee, children: children.map((child) => copyOf(child, prefix)) };
}

/** Runs the file "main", and loads each tree that the run waits for. */
function walk(files, answers) {
  const root = copyOf(files.main, "");
  const loaded = [];
  let run = replay(root, answers, "main");
  while (run.awaiting) {
    const { id, callee } = run.awaiting;
    assert.equal(run.asking, null);
    assert.ok(loaded.length < 10, "the run does not end");
    loaded.push(callee.file);
    callee.root = copyOf(files[callee.file], id + "/");
    run = replay(root, answers, "main");
  }
  const states = [...run.states].map(([id, state]) => `${id}:${state}`).sort().join(" ");
  return { states, asking: run.asking?.id, guards: run.guards.map(({ id }) => id), loaded };
}

test("a delegate enters its target, and ends as that does", () => {
  const files = { main: node("sequence", "s", delegate("d", "b"), action("z")), b: node("sequence", "r", action("x")) };
  assert.equal(walk(files, []).asking, "d/x");
  assert.equal(walk(files, [true]).states, "d/r:succeeded d/x:succeeded d:succeeded s:running z:running");
  assert.equal(walk(files, [false]).states, "d/r:failed d/x:failed d:failed s:failed z:skipped");
});

test("only a target that the run reaches is loaded", () => {
  const files = { main: node("fallback", "f", action("a"), delegate("d", "b")), b: action("x") };
  assert.deepEqual(walk(files, [true]).loaded, []);
  assert.deepEqual(walk(files, [false]).loaded, ["b"]);
});

test("a file is entered once along a path", () => {
  assert.equal(walk({ main: delegate("d", "main") }, []).asking, "d");
  assert.equal(walk({ main: delegate("d", "b"), b: delegate("e", "main") }, []).asking, "d/e");
  const files = { main: delegate("d", "b"), b: delegate("e", "c"), c: delegate("f", "b") };
  assert.equal(walk(files, []).asking, "d/e/f");
  assert.equal(walk(files, [false]).states, "d/e/f:failed d/e:failed d:failed");
});

test("a file is entered again on another path", () => {
  const files = { main: node("sequence", "s", delegate("d", "b"), delegate("e", "b")), b: action("x") };
  assert.equal(walk(files, [true]).asking, "e/x");
});

test("a retry starts its target afresh", () => {
  const files = { main: node("retry", "t", delegate("d", "b")), b: node("sequence", "r", action("x"), action("y")) };
  assert.equal(walk(files, [true, false]).states, "d/r:running d/x:running d:running t:running");
});

test("a guard holds within a target, and leaves it when it stops", () => {
  const main = node("fallback", "f", node("guard", "g", delegate("d", "b")), delegate("e", "b"));
  const files = { main, b: action("x") };
  assert.deepEqual(walk(files, [true]).guards, ["g"]);
  assert.equal(walk(files, [true, "g"]).states, "d/x:skipped d:skipped e/x:running e:running f:running g:failed");
});
